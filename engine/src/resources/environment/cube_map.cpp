#include "resources/environment/cube_map.hpp"

#include "base/srgb.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <numbers>

namespace deuce::detail {

namespace {

/// Blends the four texels round `point`, which is in texels. `at(x, y)` deals with the edges.
template <class At>
glm::vec3 bilinear(glm::vec2 point, At at) {
    const glm::ivec2 corner = glm::ivec2(point + 0.5F) - 1;
    const glm::vec2 share = point - 0.5F - glm::vec2(corner);
    return glm::mix(glm::mix(at(corner.x, corner.y), at(corner.x + 1, corner.y), share.x),
                    glm::mix(at(corner.x, corner.y + 1), at(corner.x + 1, corner.y + 1), share.x), share.y);
}

} // namespace

glm::vec3 CubeMap::centreOf(std::size_t texel) const {
    const std::size_t row = texel / side;
    const glm::vec2 at = (glm::vec2(texel % side, row % side) + 0.5F) * (2 / static_cast<float>(side)) - 1.0F;
    switch (row / side) {
    case 0: return {1, -at.y, -at.x};
    case 1: return {-1, -at.y, at.x};
    case 2: return {at.x, 1, at.y};
    case 3: return {at.x, -1, -at.y};
    case 4: return {at.x, -at.y, 1};
    default: return {-at.x, -at.y, -1};
    }
}

glm::vec3 CubeMap::toward(glm::vec3 direction) const {
    const glm::vec3 size = glm::abs(direction);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
    const float sign = direction[axis] > 0 ? 1 : -1;
    glm::vec2 at(sign * direction.x, -direction.y);
    if (axis == 0) at.x = -sign * direction.z;
    if (axis == 1) at = {direction.x, sign * direction.z};
    const glm::vec3* face = &light[static_cast<std::size_t>(2 * axis + (sign > 0 ? 0 : 1)) * side * side];
    return bilinear((at / size[axis] + 1.0F) * (static_cast<float>(side) / 2),
                    [&](int x, int y) { return face[std::clamp(y, 0, side - 1) * side + std::clamp(x, 0, side - 1)]; });
}

CubeMap CubeMap::halved() const {
    CubeMap half(side / 2);
    for (std::size_t texel = 0; texel < half.light.size(); ++texel) {
        const glm::vec3* from = &light[texel / half.side * 2 * side + texel % half.side * 2];
        half.light[texel] = (from[0] + from[1] + from[side] + from[side + 1]) / 4.0F;
    }
    return half;
}

CubeMap cubeMapOf(const Panorama& panorama, int side) {
    constexpr float pi = std::numbers::pi_v<float>;
    const Size size = panorama.size;
    return CubeMap::sampling(side, [&](glm::vec3 direction) {
        const glm::vec2 uv(0.5F + std::atan2(direction.x, direction.z) / (2 * pi),
                           std::acos(direction.y * 0.9999999F) / pi);
        return bilinear(uv * glm::vec2(size.width, size.height), [&](int x, int y) {
            return panorama.light[std::clamp(y, 0, size.height - 1) * size.width + (x + size.width) % size.width];
        });
    });
}

CubeMap cubeMapOf(const std::array<Bitmap, 6>& faces, int side) {
    const int from = faces[0].width();
    const LinearOfByte& linear = linearOfByte();
    // The pixels that texel number `at` covers along one axis: at least one.
    const auto covered = [&](std::size_t at) {
        return std::pair{at * from / side, std::max((at + 1) * from / side, at * from / side + 1)};
    };
    CubeMap cube(side);
    forEachInParallel(std::size_t{6} * side, 96, [&](std::size_t row) {
        const std::span<const std::uint8_t> rgba = faces[row / side].rgba();
        const auto [top, bottom] = covered(row % side);
        for (int column = 0; column < side; ++column) {
            const auto [left, right] = covered(column);
            glm::vec3 sum(0);
            for (std::size_t y = top; y < bottom; ++y) {
                for (std::size_t at = 4 * (y * from + left); at < 4 * (y * from + right); at += 4) {
                    sum += glm::vec3(linear[rgba[at]], linear[rgba[at + 1]], linear[rgba[at + 2]]);
                }
            }
            cube.light[row * side + column] = sum / static_cast<float>((bottom - top) * (right - left));
        }
    });
    return cube;
}

} // namespace deuce::detail
