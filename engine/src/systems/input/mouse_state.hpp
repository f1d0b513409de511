#pragma once

#include "systems/input/listeners.hpp"

#include <deuce/input/mouse.hpp>
#include <deuce/input/pointer.hpp>
#include <deuce/scene/camera3d.hpp>

#include <array>
#include <deque>

namespace deuce::detail {

/// What the mouse did in this tick that no node took. Distances are in heights of the view, with y down.
struct Gesture {
    glm::dvec2 turn{}; ///< With the left button.
    glm::dvec2 pan{};  ///< With another button.
    double wheel = 0;

    bool operator==(const Gesture&) const = default;
};

/// The fields of Scene::Pointer.
struct PointerState {
    glm::vec2 pixel;
    Size size;
    Camera3D::Ray ray;
    MouseButton button;
};

enum class MouseAction : std::uint8_t { Move, Down, Up };

/// Turns mouse events into clicks, hovers, drags and gestures. It picks only when some node listens.
class MouseState final : public System {
public:
    explicit MouseState(SceneState& state) : state(state) {}

    /// Each queues its event for the start of the next tick.
    void post(MouseMove event);
    void post(MouseDown event);
    void post(MouseUp event);
    void post(MouseWheel event);

    void listen(MouseAction action, std::function<void(const PointerState&)> handler);

    /// Empty before the first event. Its ray follows the camera.
    [[nodiscard]] std::optional<PointerState> pointer() const;
    [[nodiscard]] bool isDown(MouseButton button) const;
    [[nodiscard]] const Gesture& gesture() const { return unclaimed; }
    [[nodiscard]] bool anyHeld() const { return held != decltype(held){}; }

    void beginTick(const Tick& tick) override;
    void endTick(const Tick& tick) override;

private:
    /// What the left button went down on.
    struct Grab {
        Hit hit;
        glm::vec2 pixel;
        bool dragged; ///< Whether a node takes the drag.
        /// Where dragging has taken the hit's point, in each plane that a handler asked for.
        std::vector<std::pair<DragPlane, glm::vec3>> points{};
        bool strayed = false;
        bool moved = false; ///< Whether a node has had a step of the drag.
    };

    /// Queues a move of the pointer, and then `action`.
    void postAt(glm::vec2 to, Size viewSize, MouseButton button, MouseAction action);
    void notify(MouseAction action);
    void move(glm::vec2 to, Size viewSize);
    void press(MouseButton button);
    void release(MouseButton button);
    [[nodiscard]] std::optional<Hit> underPointer() const;
    void updateHover();
    /// Calls the onDrag handlers, for a move to the present pixel or for the end of the drag.
    void sendDrag(Grab& dragged, bool ended) const;
    /// Where the pointer is now, in the plane through `point`. Empty if it points away from that plane.
    [[nodiscard]] std::optional<glm::vec3> pointerOn(const DragPlane& plane, glm::vec3 point) const;
    /// Ends any drag, and returns what was held.
    std::optional<Grab> letGo();
    bool& isHeld(MouseButton button) { return held[static_cast<std::size_t>(button)]; }

    SceneState& state;
    glm::vec2 pixel{};
    Size size{}; ///< Empty until the pointer is first seen.
    std::array<bool, 3> held{};
    MouseButton latestButton = MouseButton::Left;
    /// A deque stays put while a handler adds another.
    std::deque<std::pair<MouseAction, std::function<void(const PointerState&)>>> handlers;
    std::optional<Grab> grab;
    Node hovered;
    bool hoverIsFresh = false;
    Gesture unclaimed;
};

} // namespace deuce::detail
