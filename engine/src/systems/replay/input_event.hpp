#pragma once

#include "systems/input/mouse_state.hpp"

#include <deuce/input/keys.hpp>

#include <string>
#include <variant>

namespace deuce::detail {

struct SliderChange {
    std::string name;
    double value = 0;
};

struct ButtonPress {
    std::string name;
};

/// The scene is made again, as at the start.
struct Restart {};

/// Everything that a user can do to a scene. A Gesture moves an Orbit at once, while no tick runs.
using InputEvent = std::variant<KeyDown, KeyUp, MouseMove, MouseDown, MouseUp, MouseWheel, Gesture, SliderChange,
                                ButtonPress, Restart>;

/// The event as the scene would take it: a slider's value is clamped and rounded to its step. Empty if it would do
/// nothing, as when the scene has been replaced since the control was shown.
std::optional<InputEvent> fitToScene(SceneState& state, const InputEvent& event);

/// Posts a key or mouse event for the next tick, and applies any other at once. A Restart is left to the caller.
void applyInput(SceneState& state, const InputEvent& event);

} // namespace deuce::detail
