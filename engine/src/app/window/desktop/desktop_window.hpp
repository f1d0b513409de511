#pragma once

#include "app/panel/panel.hpp"
#include "app/window/desktop/glfw_window.hpp"
#include "app/window/window_controller.hpp"

namespace deuce::detail {

/// A window on a desktop: it connects a WindowController to GLFW, a renderer and the panel.
class DesktopWindow : public WindowController {
public:
    DesktopWindow(Size size, const Window::Options& options);
    DesktopWindow(const DesktopWindow&) = delete;
    DesktopWindow& operator=(const DesktopWindow&) = delete;
    ~DesktopWindow();

    [[nodiscard]] bool isOpen() const;
    /// Takes the desktop's new events. Returns the time in seconds, for WindowController::poll.
    double pollEvents();
    /// As Window::poll, in seconds.
    double poll(Scene& scene) { return WindowController::poll(scene, pollEvents()); }
    void draw(const Scene& scene);

private:
    void listen();
    void measure();
    void onKey(int position, int scancode, int action);
    void onButton(int glfwButton, int action);
    void onWheel(double steps);
    [[nodiscard]] bool isMinimised() const;
    [[nodiscard]] bool pointerIsOnPanel() const { return panel && panel->covers(input.pointer()); }
    void drawPanel(const Scene& scene);

    GlfwWindow window;
    std::unique_ptr<Renderer> renderer;
    std::optional<Panel> panel; ///< Made when there is first something to show on it.
    PanelFrame panelFrame;
    bool panelIsHeld = false;
};

} // namespace deuce::detail
