#pragma once

#include "systems/input/mouse_state.hpp"

namespace deuce::detail {

/// Moves the active camera at once, if it has an Orbit. A paused window uses it, as no tick runs then.
void orbitActiveCamera(SceneState& state, const Gesture& gesture);

} // namespace deuce::detail
