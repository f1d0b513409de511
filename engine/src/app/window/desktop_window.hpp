#pragma once

#include "app/panel/panel.hpp"
#include "app/window/glfw_window.hpp"
#include "app/window/pacer.hpp"
#include "app/window/window_input.hpp"
#include "render/renderer.hpp"

namespace deuce::detail {

/// What a Window is behind its public face.
class DesktopWindow {
public:
    DesktopWindow(Size size, const Window::Options& options);
    DesktopWindow(const DesktopWindow&) = delete;
    DesktopWindow& operator=(const DesktopWindow&) = delete;
    ~DesktopWindow();

    [[nodiscard]] bool isOpen() const;
    /// As Window::poll, in seconds.
    double poll(Scene& scene);
    void draw(const Scene& scene);

    WindowInput input;
    std::vector<std::string> droppedFiles;

private:
    void listen();
    void measure();
    void onKey(int position, int scancode, int action);
    void onButton(int glfwButton, int action);
    void onWheel(double steps);
    [[nodiscard]] bool isMinimised() const;
    [[nodiscard]] bool pointerIsOnPanel() const { return panel && panel->covers(input.pointer()); }
    [[nodiscard]] std::string status(const Scene& scene) const;
    void drawPanel(const Scene& scene);
    void warnOfWindowKeys(const Scene& scene);

    GlfwWindow window;
    std::unique_ptr<Renderer> renderer;
    std::optional<Panel> panel; ///< Made when there is first something to show on it.
    PanelFrame panelFrame;
    bool panelIsHeld = false;
    bool showsFrameTime = false;
    bool warnedOfKeys = false;
    Pacer pacer;
    std::vector<std::string> newlyDropped;
};

} // namespace deuce::detail
