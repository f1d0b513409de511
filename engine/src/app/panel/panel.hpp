#pragma once

#include "systems/input/controls.hpp"

#include <map>
#include <utility>

struct ImGuiContext;

namespace deuce::detail {

/// What the panel needs to know of the window, once a frame.
struct PanelFrame {
    Size size{};
    glm::vec2 pointer{};
    bool pressed = false; ///< Whether the left button went down on the panel, and is still down or was a moment ago.
    double wheelSteps = 0;
    double seconds = 0; ///< Since the last frame.
    std::string status{};
};

/// A scene's sliders and plots at the top right of a window, and a line of status at the bottom left.
class Panel {
public:
    /// Its GL context must be current here, in draw() and in the destructor.
    explicit Panel(double pixelRatio);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    void draw(const Controls& controls, const PanelFrame& frame);
    /// The new values of the sliders that the user moved since the last call.
    std::map<std::string, double> takeMovedSliders() { return std::exchange(moved, {}); }
    /// Whether the pointer at `pixel` belongs to the panel.
    [[nodiscard]] bool covers(glm::vec2 pixel) const;
    [[nodiscard]] double pixelRatio() const { return scale; }

private:
    void addControls(const Controls& controls, Size size);
    void addSlider(const Controls::NamedSlider& named);

    float scale;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context;
    std::map<std::string, double> moved;
    glm::vec2 topLeft{};
    glm::vec2 bottomRight{};
};

} // namespace deuce::detail
