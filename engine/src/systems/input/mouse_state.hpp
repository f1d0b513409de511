#pragma once

#include "systems/input/listeners.hpp"

#include <deuce/input/mouse.hpp>
#include <deuce/input/pointer.hpp>

namespace deuce::detail {

/// What the mouse did in this tick that no node took. Distances are in heights of the view, with y down.
struct Gesture {
    glm::dvec2 turn{}; ///< With the left button.
    glm::dvec2 pan{};  ///< With another button.
    double wheel = 0;

    bool operator==(const Gesture&) const = default;
};

/// Turns mouse events into clicks, hovers, drags and gestures. It picks only when some node listens.
class MouseState final : public System {
public:
    explicit MouseState(SceneState& state) : state(state) {}

    /// Each queues its event for the start of the next tick.
    void post(MouseMove event);
    void post(MouseDown event);
    void post(MouseUp event);
    void post(MouseWheel event);

    [[nodiscard]] const Gesture& gesture() const { return unclaimed; }
    [[nodiscard]] bool anyHeld() const { return held != decltype(held){}; }

    void beginTick(const Tick& tick) override;
    void endTick(const Tick& tick) override;

private:
    /// What the left button went down on.
    struct Grab {
        Hit hit;
        glm::vec2 pixel;
        glm::vec3 point; ///< Where dragging has taken the hit's point.
        bool dragged;    ///< Whether a node takes the drag.
        bool strayed = false;
        bool moved = false; ///< Whether a node has had a step of the drag.
    };

    /// Queues a move of the pointer, and then `action` on `button` if there is one.
    void postAt(glm::vec2 to, Size viewSize, MouseButton button, void (MouseState::*action)(MouseButton));
    void move(glm::vec2 to, Size viewSize);
    void press(MouseButton button);
    void release(MouseButton button);
    [[nodiscard]] std::optional<Hit> underPointer() const;
    void updateHover();
    void dragTo(glm::vec2 to);
    /// Ends any drag, and returns what was held.
    std::optional<Grab> letGo();
    bool& isHeld(MouseButton button) { return held[static_cast<std::size_t>(button)]; }

    SceneState& state;
    glm::vec2 pixel{};
    Size size{}; ///< Empty until the pointer is first seen.
    std::array<bool, 3> held{};
    std::optional<Grab> grab;
    Node hovered;
    bool hoverIsFresh = false;
    Gesture unclaimed;
};

} // namespace deuce::detail
