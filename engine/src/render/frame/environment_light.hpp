#pragma once

#include "resources/environment/environment_map.hpp"

#include <glm/mat3x3.hpp>

namespace deuce::detail {

/// What lights physically based materials in place of the ambient light.
struct EnvironmentLight {
    std::shared_ptr<const EnvironmentMap> map; ///< Null until such a material is in view.
    glm::vec3 tint{1};                         ///< Linear; multiplies the map.
    glm::mat3 axes{1};                         ///< In the world.
};

} // namespace deuce::detail
