#pragma once

#include <deuce/base/values.hpp>

#include <cstdint>

namespace deuce {

/// A button of the mouse.
enum class MouseButton : std::uint8_t { Left, Right, Middle };

/// The pointer moved.
struct MouseMove {
    glm::vec2 pixel{}; ///< The new position, from the view's top left. It may be outside the view.
    Size size{};       ///< The view's size, in the same pixels.
};

/// A button was pressed.
struct MouseDown {
    glm::vec2 pixel{};                      ///< The position, from the view's top left.
    Size size{};                            ///< The view's size, in the same pixels.
    MouseButton button = MouseButton::Left; ///< Which button.
};

/// A button was released.
struct MouseUp {
    glm::vec2 pixel{};                      ///< The position, from the view's top left.
    Size size{};                            ///< The view's size, in the same pixels.
    MouseButton button = MouseButton::Left; ///< Which button.
};

/// The wheel turned.
struct MouseWheel {
    double steps = 0; ///< Notches; positive is away from the user.
};

} // namespace deuce
