#pragma once

#include <glm/vec3.hpp>

#include <array>

namespace deuce::detail {

inline constexpr int maxLights = 16;
/// How many point and spot lights cast shadows at once.
inline constexpr std::size_t maxShadowedLamps = 4;

/// One light as it shines now, in world space.
struct LightData {
    glm::vec3 energy{}; ///< Linear colour times intensity.
    glm::vec3 position{};
    glm::vec3 direction{0, 0, 1};
    float inverseRange = 0;
    // A versine, which is 1 less the cosine, keeps its precision for a narrow cone.
    float outerVersine = 4;   ///< Dark beyond this angle from `direction`.
    float innerVersine = 3;   ///< Full within this one.
    bool castsShadow = false; ///< For a point or spot light.
};

struct Lighting {
    std::array<LightData, maxLights> lights{}; ///< The directional lights, oldest first, and then the others.
    int directionalCount = 0;
    int localCount = 0; ///< Point and spot lights.
    int leftOut = 0;    ///< Lights past the limit.
};

} // namespace deuce::detail
