#pragma once

#include "resources/environment/cube_map.hpp"

#include <memory>

namespace deuce::detail {

/// The light from all round, prefiltered for the GGX distribution. Level i of 6 is for a roughness of (i / 5)^1.5,
/// which environment.glsl inverts. At a roughness of 1 the lobe is the cosine, so the last is the diffuse light too.
struct EnvironmentMap {
    static constexpr int side = 256;
    static constexpr int levelCount = 6;

    std::vector<CubeMap> levels;
};

/// `sharp` is EnvironmentMap::side wide.
EnvironmentMap prefilter(CubeMap sharp);

/// A photographer's studio, whose mean light is 1.
const std::shared_ptr<const EnvironmentMap>& studioEnvironment();

inline constexpr int brdfTableSide = 32;

/// The split-sum table: what a surface reflects of even light is x times its F0, plus y. The cosine of the view's
/// angle runs along each row, and roughness down the rows, both from 0 to 1 at the texels' centres.
std::vector<glm::vec2> brdfTable();

} // namespace deuce::detail
