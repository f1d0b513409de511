#pragma once

#include "app/panel/number_entry.hpp"
#include "app/window/window_controller.hpp"
#include "systems/input/controls.hpp"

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
    std::vector<KeyHelp> keys{};
};

/// A scene's sliders, buttons and plots in a panel over a window, and the status and the keys at the bottom left.
class Panel {
public:
    /// Its GL context must be current here, in draw() and in the destructor.
    explicit Panel(double pixelRatio);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    void draw(const Controls& controls, const PanelFrame& frame);
    /// The sliders moved and the buttons pressed since the last call.
    std::vector<InputEvent> takeChanges() { return std::exchange(changes, {}); }
    /// Whether the pointer at `pixel` belongs to the panel.
    [[nodiscard]] bool covers(glm::vec2 pixel) const;
    [[nodiscard]] double pixelRatio() const { return scale; }

    NumberEntry entry;

private:
    void placeWindow(const Controls& controls, Size size);
    void addControls(const Controls& controls, Size size);
    void addSlider(const Controls::NamedSlider& named);
    void addButtons(const Controls& controls);

    float scale;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context;
    std::vector<InputEvent> changes;
    glm::vec2 dragged{}; ///< How far the user has moved it from its anchor.
    std::optional<bool> foldedByScene;
    glm::vec2 topLeft{};
    glm::vec2 bottomRight{};
};

} // namespace deuce::detail
