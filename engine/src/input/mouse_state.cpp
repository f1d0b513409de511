#include "input/mouse_state.hpp"

#include "scene/view.hpp"

namespace deuce::detail {
namespace {

/// A press that strays farther than this is no click.
constexpr float clickPixels = 5;

} // namespace

std::optional<Hit> MouseState::underPointer() const {
    // A handler may have replaced the scene.
    if (state.owner == nullptr || size == Size{}) return std::nullopt;
    return state.owner->pick(pixel, size);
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
    if (clicks.empty() && drags.empty()) return;
    if (const auto hit = underPointer()) grab = Grab{*hit, pixel, hit->point, drags.reach(hit->node)};
}

void MouseState::release(MouseButton button) {
    isHeld(button) = false;
    if (button != MouseButton::Left) return;
    const std::optional<Grab> ended = letGo();
    if (ended && !ended->strayed) clicks.bubble(ended->hit);
}

std::optional<MouseState::Grab> MouseState::letGo() {
    const std::optional<Grab> ended = std::exchange(grab, std::nullopt);
    if (ended && ended->moved) drags.bubble({.node = ended->hit.node, .point = ended->point, .ended = true});
    return ended;
}

void MouseState::dragTo(glm::vec2 to) {
    if (state.owner == nullptr) return;
    const View view = viewOf(state.owner->camera(), size);
    const Ray ray = view.rayThrough(to);
    const glm::vec3 point = ray.origin + ray.direction * view.toView(grab->point).z;
    grab->moved = true;
    drags.bubble({grab->hit.node, point, point - std::exchange(grab->point, point)});
}

void MouseState::updateHover() {
    // What is being dragged stays hovered, even if the pointer outruns it.
    if (hovers.empty() || (grab && grab->dragged)) return;
    hoverIsFresh = true;
    const Node now = underPointer().value_or(Hit{}).node;
    if (now == hovered) return;
    hovers.bubble({std::exchange(hovered, now), false});
    hovers.bubble({now, true});
}

void MouseState::beginTick(const Tick& /*tick*/) {
    // Shapes also come and go under a pointer that is still.
    if (!hoverIsFresh) updateHover();
}

void MouseState::endTick(const Tick& /*tick*/) {
    unclaimed = {};
    hoverIsFresh = false;
    // Every removal raises a block's version, so most ticks need no sweep.
    std::uint64_t version = 0;
    for (const auto& block : state.store.blocks) version += block->looksVersion;
    if (std::exchange(sweptVersion, version) == version) return;
    clicks.sweep();
    hovers.sweep();
    drags.sweep();
}

} // namespace deuce::detail
