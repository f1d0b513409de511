#pragma once

#include <deuce/input/keys.hpp>

#include <array>
#include <string_view>

namespace deuce::detail {

inline constexpr Key closeKey = Key::Escape;
inline constexpr Key helpKey = Key::F1;
inline constexpr Key restartKey = Key::F2;
inline constexpr Key frameTimeKey = Key::F3;
inline constexpr Key slowMotionKey = Key::F4;
inline constexpr Key pauseKey = Key::F5;
inline constexpr Key stepKey = Key::F6;

struct WindowKey {
    Key key;
    std::string_view label; ///< For a button.
    std::string_view description;
};

/// The keys that every window has.
inline constexpr std::array<WindowKey, 7> windowKeys{
    {{helpKey, "Keys", "show or hide the keys"},
     {restartKey, "Restart", "restart, and keep the sliders as they are"},
     {frameTimeKey, "Frame time", "show or hide the frame time"},
     {slowMotionKey, "Slow motion", "slow motion: a quarter, a tenth, or full speed"},
     {pauseKey, "Pause", "pause or resume"},
     {stepKey, "Step", "run one tick, and pause"},
     {closeKey, "Close", "close"}}};

/// Whether a window keeps `key` from the scene. The scene hears the window's other keys, and if it uses one of them,
/// the window leaves that key to it.
constexpr bool isReservedKey(Key key) {
    return key == closeKey || key == frameTimeKey || key == pauseKey || key == stepKey;
}

} // namespace deuce::detail
