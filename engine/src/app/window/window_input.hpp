#pragma once

#include "systems/replay/input_event.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace deuce::detail {

/// A window's size in the pointer's units and in real pixels, which differ on some HiDPI desktops.
struct WindowMetrics {
    Size window{};
    Size framebuffer{};
    double pixelRatio = 1; ///< How much larger the user wants text and lines.

    [[nodiscard]] bool isEmpty() const {
        return std::min({window.width, window.height, framebuffer.width, framebuffer.height}) < 1;
    }
};

/// Turns what a desktop or a browser reports into a scene's events.
class WindowInput {
public:
    /// `scancode` tells physical keys apart: two of them may be one Key, and a layout may change while one is held.
    void pressKey(int scancode, Key key);
    void releaseKey(int scancode);
    /// `point` is in the pointer's units.
    void movePointer(glm::dvec2 point);
    void pressButton(MouseButton button);
    void releaseButton(MouseButton button);
    void turnWheel(double steps);
    /// Ends any hover, unless a drag goes on.
    void leave();
    /// For a loss of focus, after which no release would be seen.
    void releaseAll();
    /// While paused, the scene gets no pointer events but releases, since they would all arrive in one tick.
    /// Drags and the wheel become a Gesture instead.
    void setPaused(bool nowPaused);

    /// The key and mouse events since the last call.
    std::vector<InputEvent> takeEvents() { return std::exchange(events, {}); }
    /// What the mouse did while paused, since the last call.
    Gesture takeGesture() { return std::exchange(gesture, {}); }
    /// In real pixels.
    [[nodiscard]] glm::vec2 pointer() const { return pixel; }

    WindowMetrics metrics;

private:
    void moveTo(glm::vec2 to);
    void releaseButtons();
    [[nodiscard]] bool isHeld(Key key) const;
    /// A size that the scene accepts, even while the window has none.
    [[nodiscard]] Size viewSize() const { return metrics.isEmpty() ? Size{1, 1} : metrics.framebuffer; }

    std::vector<InputEvent> events;
    Gesture gesture;
    std::map<int, Key> heldKeys;
    std::set<MouseButton> heldButtons;
    std::set<MouseButton> buttonsPressedInPause;
    bool movedInPause = false;
    glm::vec2 pixel{-1, -1};
    bool paused = false;
};

} // namespace deuce::detail
