#include "systems/input/mouse_state.hpp"

#include "systems/cameras/cameras.hpp"
#include "systems/picking/pick.hpp"

namespace deuce::detail {
namespace {

/// A press that strays farther than this is no click.
constexpr float clickPixels = 5;

} // namespace

void MouseState::postAt(glm::vec2 to, Size viewSize, MouseButton button, void (MouseState::*action)(MouseButton)) {
    const Check check("post");
    check.finite("the pixel", to);
    check.size("the size of the mouse's view", viewSize);
    check.range("the button", static_cast<int>(button), 0, static_cast<int>(MouseButton::Middle));
    state.events.emplace_back([this, to, viewSize, button, action] {
        move(to, viewSize);
        if (action != nullptr) (this->*action)(button);
    });
}

void MouseState::post(MouseMove event) { postAt(event.pixel, event.size, MouseButton::Left, nullptr); }

void MouseState::post(MouseDown event) { postAt(event.pixel, event.size, event.button, &MouseState::press); }

void MouseState::post(MouseUp event) { postAt(event.pixel, event.size, event.button, &MouseState::release); }

void MouseState::post(MouseWheel event) {
    Check("post").finite("the wheel's steps", event.steps);
    state.events.emplace_back([this, event] { unclaimed.wheel += event.steps; });
}

std::optional<Hit> MouseState::underPointer() const {
    // A handler may have replaced the scene.
    if (state.owner == nullptr || size == Size{}) return std::nullopt;
    return pick(state, pixel, size);
}

void MouseState::move(glm::vec2 to, Size viewSize) {
    if (to == pixel && viewSize == size) return;
    const glm::dvec2 step =
        viewSize == size ? glm::dvec2(to - pixel) / static_cast<double>(size.height) : glm::dvec2(0);
    pixel = to;
    size = viewSize;
    if (grab && glm::distance(to, grab->pixel) > clickPixels) grab->strayed = true;
    if (grab && grab->dragged) {
        dragTo(to);
    } else if (isHeld(MouseButton::Left)) {
        unclaimed.turn += step;
    } else if (anyHeld()) {
        unclaimed.pan += step;
    }
    updateHover();
}

void MouseState::press(MouseButton button) {
    isHeld(button) = true;
    if (button != MouseButton::Left) return;
    letGo();
    if (!hasListeners<Hit>(state) && !hasListeners<Drag>(state)) return;
    if (const auto hit = underPointer()) grab = Grab{*hit, pixel, hit->point, !handlersAbove<Drag>(hit->node).empty()};
}

void MouseState::release(MouseButton button) {
    isHeld(button) = false;
    if (button != MouseButton::Left) return;
    const std::optional<Grab> ended = letGo();
    if (ended && !ended->strayed) bubble(ended->hit);
}

std::optional<MouseState::Grab> MouseState::letGo() {
    const std::optional<Grab> ended = std::exchange(grab, std::nullopt);
    if (ended && ended->moved) bubble(Drag{.node = ended->hit.node, .point = ended->point, .ended = true});
    return ended;
}

void MouseState::dragTo(glm::vec2 to) {
    if (state.owner == nullptr) return;
    const View view = viewOf(state, size);
    const Ray ray = view.rayThrough(to);
    const glm::vec3 point = ray.origin + ray.direction * view.toView(grab->point).z;
    grab->moved = true;
    bubble(Drag{grab->hit.node, point, point - std::exchange(grab->point, point)});
}

void MouseState::updateHover() {
    // What is being dragged stays hovered, even if the pointer outruns it.
    if (!hasListeners<Hover>(state) || (grab && grab->dragged)) return;
    hoverIsFresh = true;
    const Node now = underPointer().value_or(Hit{}).node;
    if (now == hovered) return;
    bubble(Hover{std::exchange(hovered, now), false});
    bubble(Hover{now, true});
}

void MouseState::beginTick(const Tick& /*tick*/) {
    // Shapes also come and go under a pointer that is still.
    if (!hoverIsFresh) updateHover();
}

void MouseState::endTick(const Tick& /*tick*/) {
    unclaimed = {};
    hoverIsFresh = false;
}

} // namespace deuce::detail
