#include "app/window/window_input.hpp"

namespace deuce::detail {

void WindowInput::pressKey(int scancode, Key key) {
    if (heldKeys.emplace(scancode, key).second) events.emplace_back(KeyDown{key});
}

void WindowInput::releaseKey(int scancode) {
    const auto released = heldKeys.extract(scancode);
    if (released && !isHeld(released.mapped())) events.emplace_back(KeyUp{released.mapped()});
}

void WindowInput::movePointer(glm::dvec2 point) {
    if (metrics.isEmpty()) return;
    // A drag ends where the scene last saw it, or it would leap once the pause is over.
    if (paused) releaseButtons();
    pixel = point * glm::dvec2(metrics.framebuffer.width, metrics.framebuffer.height) /
            glm::dvec2(metrics.window.width, metrics.window.height);
    if (paused) return;
    // A mouse reports up to a thousand moves a second, and each would cost a pick.
    if (!events.empty() && std::holds_alternative<MouseMove>(events.back())) events.pop_back();
    events.emplace_back(MouseMove{pixel, viewSize()});
}

void WindowInput::pressButton(MouseButton button) {
    if (!paused && heldButtons.insert(button).second) events.emplace_back(MouseDown{pixel, viewSize(), button});
}

void WindowInput::releaseButton(MouseButton button) {
    if (heldButtons.erase(button) > 0) events.emplace_back(MouseUp{pixel, viewSize(), button});
}

void WindowInput::turnWheel(double steps) {
    if (!paused && steps != 0) events.emplace_back(MouseWheel{steps});
}

void WindowInput::leave() {
    if (heldButtons.empty()) movePointer({-1, -1});
}

void WindowInput::releaseAll() {
    while (!heldKeys.empty()) releaseKey(heldKeys.begin()->first);
    releaseButtons();
}

void WindowInput::releaseButtons() {
    while (!heldButtons.empty()) releaseButton(*heldButtons.begin());
}

void WindowInput::setPaused(bool nowPaused) {
    if (paused && !nowPaused) events.emplace_back(MouseMove{pixel, viewSize()});
    paused = nowPaused;
}

void WindowInput::postTo(Scene& scene) {
    for (const auto& event : std::exchange(events, {})) std::visit([&](auto one) { scene.post(one); }, event);
}

bool WindowInput::isHeld(Key key) const {
    return std::any_of(heldKeys.begin(), heldKeys.end(), [key](const auto& held) { return held.second == key; });
}

} // namespace deuce::detail
