#pragma once

#include "resources/light_data.hpp"
#include "scene/scene_state.hpp"

namespace deuce::detail {

/// The scene's visible lights, or the default sun if it has none at all.
Lighting lightingOf(const SceneState& state);

} // namespace deuce::detail
