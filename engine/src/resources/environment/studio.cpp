#include "base/affine.hpp"

#include "resources/environment/environment_map.hpp"

#include <glm/common.hpp>

namespace deuce::detail {

namespace {

/// A lit rectangle at a distance of 1.
struct SoftBox {
    SoftBox(glm::vec3 toward, glm::vec2 halfSize, float light)
        : axes(lookAtBasis(toward, {0, 1, 0})), halfSize(halfSize), light(light) {}

    [[nodiscard]] float lightToward(glm::vec3 direction) const {
        const glm::vec3 local = direction * axes;
        if (local.z < 0.3F) return 0;
        constexpr float edge = 0.04F;
        const glm::vec2 inside =
            glm::smoothstep(glm::vec2(-edge), glm::vec2(edge), halfSize - glm::abs(glm::vec2(local) / local.z));
        return light * inside.x * inside.y;
    }

    glm::mat3 axes;
    glm::vec2 halfSize;
    float light;
};

EnvironmentMap makeStudio() {
    // The key light stands where the default sun does. Metal reads as metal by the contrast of these with the walls.
    const std::array boxes{
        SoftBox({0.5F, 0.62F, -0.6F}, {0.34F, 0.24F}, 7), SoftBox({-0.85F, 0.25F, -0.4F}, {0.13F, 0.42F}, 4.5F),
        SoftBox({-0.15F, 0.7F, 0.7F}, {0.6F, 0.12F}, 5), SoftBox({0.9F, 0.2F, 0.45F}, {0.09F, 0.36F}, 3.5F)};
    CubeMap cube = CubeMap::sampling(EnvironmentMap::side, [&](glm::vec3 direction) {
        const float floor = 0.25F + 0.4F * glm::smoothstep(0.1F, 0.8F, -direction.y);
        // The wall behind the default camera is the brightest, since that is what a surface facing it reflects.
        const float wall = 0.72F - 0.3F * direction.z + 0.15F * direction.y;
        float light = glm::mix(floor, wall, glm::smoothstep(-0.2F, -0.12F, direction.y));
        for (const SoftBox& box : boxes) light += box.lightToward(direction);
        return glm::vec3(light);
    });
    glm::dvec2 sum(0);
    for (std::size_t texel = 0; texel < cube.light.size(); ++texel) {
        const double distance = glm::length(cube.centreOf(texel));
        sum += glm::dvec2(cube.light[texel].x, 1) / (distance * distance * distance);
    }
    for (glm::vec3& light : cube.light) light *= static_cast<float>(sum.y / sum.x);
    return prefilter(std::move(cube));
}

} // namespace

const std::shared_ptr<const EnvironmentMap>& studioEnvironment() {
    static const auto studio = std::make_shared<const EnvironmentMap>(makeStudio());
    return studio;
}

} // namespace deuce::detail
