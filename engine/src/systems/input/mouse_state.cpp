#include "systems/input/mouse_state.hpp"

#include "systems/cameras/cameras.hpp"
#include "systems/picking/pick.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

/// A press that strays farther than this is no click.
constexpr float clickPixels = 5;

} // namespace

void MouseState::postAt(glm::vec2 to, Size viewSize, MouseButton button, MouseAction action) {
    const Check check("post");
    check.finite("the pixel", to);
    check.size("the size of the mouse's view", viewSize);
    check.range("the button", static_cast<int>(button), 0, static_cast<int>(MouseButton::Middle));
    state.events.emplace_back([this, to, viewSize, button, action] {
        move(to, viewSize);
        if (action != MouseAction::Move) latestButton = button;
        if (action == MouseAction::Down) press(button);
        if (action == MouseAction::Up) release(button);
        notify(action);
    });
}

void MouseState::listen(MouseAction action, std::function<void(const PointerState&)> handler) {
    handlers.emplace_back(action, std::move(handler));
}

void MouseState::notify(MouseAction action) {
    // NOLINTNEXTLINE(modernize-loop-convert): a handler may add another, or replace the scene.
    for (std::size_t place = 0, count = handlers.size(); place < count && state.owner != nullptr; ++place) {
        if (handlers[place].first == action) handlers[place].second(pointer().value());
    }
}

std::optional<PointerState> MouseState::pointer() const {
    if (size == Size{}) return std::nullopt;
    return PointerState{pixel, size, unitRayThrough(viewOf(state, size), pixel), latestButton};
}

bool MouseState::isDown(MouseButton button) const {
    const auto index = static_cast<std::size_t>(button);
    return index < held.size() && held[index];
}

void MouseState::post(MouseMove event) { postAt(event.pixel, event.size, MouseButton::Left, MouseAction::Move); }

void MouseState::post(MouseDown event) { postAt(event.pixel, event.size, event.button, MouseAction::Down); }

void MouseState::post(MouseUp event) { postAt(event.pixel, event.size, event.button, MouseAction::Up); }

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
        sendDrag(*grab, false);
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
    if (const auto hit = underPointer()) grab = Grab{*hit, pixel, !handlersAbove<Drag>(hit->node).empty()};
}

void MouseState::release(MouseButton button) {
    isHeld(button) = false;
    if (button != MouseButton::Left) return;
    const std::optional<Grab> ended = letGo();
    if (ended && !ended->strayed) bubble(ended->hit);
}

std::optional<MouseState::Grab> MouseState::letGo() {
    std::optional<Grab> ended = std::exchange(grab, std::nullopt);
    if (ended && ended->moved) sendDrag(*ended, true);
    return ended;
}

std::optional<glm::vec3> MouseState::pointerOn(const DragPlane& plane, glm::vec3 point) const {
    const View view = viewOf(state, size);
    if (plane) return unitRayThrough(view, pixel).onPlane(point, *plane);
    const Ray ray = view.rayThrough(pixel);
    return ray.origin + ray.direction * view.toView(point).z;
}

void MouseState::sendDrag(Grab& dragged, bool ended) const {
    if (state.owner == nullptr) return;
    dragged.moved = true;
    const Node node = dragged.hit.node;
    const auto listeners = handlersAbove<Drag>(node);
    // Every step is worked out first, as a handler may move the camera.
    const auto before = std::exchange(dragged.points, {});
    std::vector<Drag> steps;
    for (const auto& listener : listeners) {
        const DragPlane& plane = listener.second->plane;
        const auto known = std::find_if(before.begin(), before.end(), [&](auto& one) { return one.first == plane; });
        const glm::vec3 from = known != before.end() ? known->second : dragged.hit.point;
        const glm::vec3 to = ended ? from : pointerOn(plane, plane ? dragged.hit.point : from).value_or(from);
        dragged.points.emplace_back(plane, to);
        steps.push_back({node, to, to - from, ended});
    }
    for (std::size_t place = 0; place < listeners.size(); ++place) {
        if (node.alive() && listeners[place].first.alive()) listeners[place].second->call(steps[place]);
    }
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
