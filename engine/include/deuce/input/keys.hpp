#pragma once

#include <cstdint>

namespace deuce {

/// A key, named by its label in the user's layout, or by its US position where that label is not Latin.
/// Left and right modifiers are one key, and Command counts as Control.
enum class Key : std::uint8_t {
    // clang-format off
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown,
    Left, Right, Up, Down, Shift, Control, Alt,
    Minus, Equal, Plus, Comma, Period, Slash, Backslash, Semicolon, Apostrophe, Grave, LeftBracket, RightBracket,
    // clang-format on
};

/// One press of a key. It is held until its KeyUp.
struct KeyDown {
    Key key = Key::Space; ///< The key pressed.
};

/// The release of a key.
struct KeyUp {
    Key key = Key::Space; ///< The key released.
};

} // namespace deuce
