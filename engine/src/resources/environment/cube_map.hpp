#pragma once

#include "base/parallel.hpp"
#include "resources/panorama/panorama.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <vector>

namespace deuce::detail {

/// Linear light on the six faces of a cube, in GL's order: +x, -x, +y, -y, +z, -z.
struct CubeMap {
    explicit CubeMap(int side) : side(side), light(std::size_t{6} * side * side) {}

    /// Fills it with `lightToward(unitDirection)`.
    template <class LightToward>
    static CubeMap sampling(int side, const LightToward& lightToward) {
        CubeMap cube(side);
        forEachInParallel(std::size_t{6} * side, 96, [&](std::size_t row) {
            for (std::size_t texel = row * side; texel < (row + 1) * side; ++texel) {
                cube.light[texel] = lightToward(glm::normalize(cube.centreOf(texel)));
            }
        });
        return cube;
    }

    /// On the cube from -1 to 1.
    [[nodiscard]] glm::vec3 centreOf(std::size_t texel) const;
    /// Blends the four nearest texels of one face.
    [[nodiscard]] glm::vec3 toward(glm::vec3 direction) const;
    [[nodiscard]] CubeMap halved() const;

    int side;
    std::vector<glm::vec3> light; ///< Face by face, in rows from the top left.
};

CubeMap cubeMapOf(const Panorama& panorama, int side);
CubeMap cubeMapOf(const std::array<Bitmap, 6>& faces, int side);

} // namespace deuce::detail
