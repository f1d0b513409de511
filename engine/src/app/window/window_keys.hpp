#pragma once

#include <deuce/input/keys.hpp>

namespace deuce::detail {

inline constexpr Key closeKey = Key::Escape;
inline constexpr Key frameTimeKey = Key::F3;
inline constexpr Key pauseKey = Key::F5;
inline constexpr Key stepKey = Key::F6;

/// Whether a window keeps `key` for itself.
constexpr bool isWindowKey(Key key) {
    return key == closeKey || key == frameTimeKey || key == pauseKey || key == stepKey;
}

} // namespace deuce::detail
