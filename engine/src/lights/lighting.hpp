#pragma once

#include "scene/scene_state.hpp"

namespace deuce::detail {

inline constexpr int mostLights = 16;

/// One light as it shines now, in world space.
struct Shine {
    glm::vec3 energy{}; ///< Linear colour times intensity.
    glm::vec3 position{};
    glm::vec3 direction{0, 0, 1};
    float inverseRange = 0;
    float outerCosine = -2; ///< Dark beyond this angle from `direction`.
    float innerCosine = -1; ///< Full within this one.
};

struct Lighting {
    std::array<Shine, mostLights> lights{}; ///< The suns, the oldest first, then the lamps.
    int suns = 0;
    int lamps = 0;
    int leftOut = 0; ///< Lights past the limit.
};

/// The scene's visible lights, or the default sun if it has none at all.
Lighting lightingOf(SceneState& state);

} // namespace deuce::detail
