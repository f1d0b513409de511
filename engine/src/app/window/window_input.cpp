#include "app/window/window_input.hpp"

#include <glm/common.hpp>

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
    moveTo(point * glm::dvec2(metrics.framebuffer.width, metrics.framebuffer.height) /
           glm::dvec2(metrics.window.width, metrics.window.height));
}

void WindowInput::moveTo(glm::vec2 to) {
    // A drag ends where the scene last saw it, or it would leap once the pause is over.
    if (paused) releaseButtons();
    const glm::dvec2 step = glm::dvec2(to - std::exchange(pixel, to)) / static_cast<double>(viewSize().height);
    if (paused) {
        movedInPause = true;
        if (!buttonsPressedInPause.empty())
            (buttonsPressedInPause.contains(MouseButton::Left) ? gesture.turn : gesture.pan) += step;
        return;
    }
    // A mouse reports up to a thousand moves a second, and each would cost a pick.
    if (!events.empty() && std::holds_alternative<MouseMove>(events.back())) events.pop_back();
    events.emplace_back(MouseMove{pixel, viewSize()});
}

void WindowInput::pressButton(MouseButton button) {
    if (paused) {
        buttonsPressedInPause.insert(button);
    } else if (heldButtons.insert(button).second) {
        events.emplace_back(MouseDown{pixel, viewSize(), button});
    }
}

void WindowInput::releaseButton(MouseButton button) {
    buttonsPressedInPause.erase(button);
    if (heldButtons.erase(button) > 0) events.emplace_back(MouseUp{pixel, viewSize(), button});
}

void WindowInput::turnWheel(double steps) {
    if (paused) {
        gesture.wheel += steps;
    } else if (steps != 0) {
        events.emplace_back(MouseWheel{steps});
    }
}

void WindowInput::leave() {
    if (!heldButtons.empty() || !buttonsPressedInPause.empty() || metrics.isEmpty()) return;
    // Just past the nearest edge, so that whatever follows the pointer does not leap across the view.
    const glm::vec2 size(metrics.framebuffer.width, metrics.framebuffer.height);
    const glm::vec2 toEdge = glm::min(pixel, size - pixel);
    const int axis = toEdge.x < toEdge.y ? 0 : 1;
    glm::vec2 outside = pixel;
    outside[axis] = pixel[axis] < size[axis] / 2 ? -1 : size[axis] + 1;
    moveTo(outside);
}

void WindowInput::releaseAll() {
    while (!heldKeys.empty()) releaseKey(heldKeys.begin()->first);
    releaseButtons();
    buttonsPressedInPause.clear();
}

void WindowInput::releaseButtons() {
    while (!heldButtons.empty()) releaseButton(*heldButtons.begin());
}

void WindowInput::setPaused(bool nowPaused) {
    paused = nowPaused;
    if (!paused && std::exchange(movedInPause, false)) events.emplace_back(MouseMove{pixel, viewSize()});
}

bool WindowInput::isHeld(Key key) const {
    return std::any_of(heldKeys.begin(), heldKeys.end(), [key](const auto& held) { return held.second == key; });
}

} // namespace deuce::detail
