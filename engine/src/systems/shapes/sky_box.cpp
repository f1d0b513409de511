#include "systems/shapes/sky_box.hpp"

#include "base/parallel.hpp"
#include "resources/pixels.hpp"
#include "scene/node_access.hpp"

#include <deuce/shapes/sky_box.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <numbers>

namespace deuce {

using namespace detail;

namespace {

constexpr int maxSkyFaceSize = 2048;

/// Blends the four pixels round where `direction` meets the panorama.
glm::u8vec4 panoramaToward(std::span<const std::uint8_t> rgba, Size size, glm::vec3 direction) {
    constexpr float pi = std::numbers::pi_v<float>;
    const glm::vec2 uv(0.5F + std::atan2(direction.x, direction.z) / (2 * pi),
                       std::acos(glm::normalize(direction).y * 0.9999999F) / pi);
    const glm::vec2 point = uv * glm::vec2(size.width, size.height) - 0.5F;
    const glm::ivec2 corner(glm::floor(point));
    const glm::vec2 share = point - glm::vec2(corner);
    const auto texel = [&](int right, int down) {
        const std::size_t row = std::clamp(corner.y + down, 0, size.height - 1);
        const std::uint8_t* at = &rgba[4 * (row * size.width + (corner.x + right + size.width) % size.width)];
        return glm::vec4(at[0], at[1], at[2], at[3]);
    };
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x), glm::mix(texel(0, 1), texel(1, 1), share.x), share.y) +
           0.5F;
}

Bitmap skyFaceOf(const Bitmap& panorama, glm::vec3 ahead, glm::vec3 top) {
    const Size size{panorama.width(), panorama.height()};
    // A face's middle is as sharp as the panorama when it is 1/π as wide.
    const int side = std::clamp(std::max(size.width, 2 * size.height) / 3, 16, maxSkyFaceSize);
    const glm::vec3 right = glm::cross(top, ahead);
    const auto offset = [side](std::size_t pixel) {
        return static_cast<float>(2 * pixel + 1) / static_cast<float>(side) - 1;
    };
    std::vector<std::uint8_t> rgba(std::size_t{4} * side * side);
    forEachInParallel(side, 256, [&, source = panorama.rgba()](std::size_t y) {
        for (int x = 0; x < side; ++x) {
            const glm::u8vec4 pixel = panoramaToward(source, size, ahead + right * offset(x) - top * offset(y));
            for (int channel = 0; channel < 4; ++channel) rgba[4 * (y * side + x) + channel] = pixel[channel];
        }
    });
    return BitmapAccess::adopt({side, side}, std::move(rgba));
}

SkyFaces skyFacesOf(const Bitmap& panorama) {
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    return {skyFaceOf(panorama, x, y),  skyFaceOf(panorama, -x, y), skyFaceOf(panorama, y, -z),
            skyFaceOf(panorama, -y, z), skyFaceOf(panorama, z, y),  skyFaceOf(panorama, -z, y)};
}

void checkSkyFaces(const Check& check, const SkyFaces& faces) {
    const int side = faces[0].width();
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const Size size{faces[face].width(), faces[face].height()};
        if (side == 0 || size != Size{side, side}) {
            check.fail(message("faces must be six squares of one size, but face ", face, " is ", size));
        }
    }
}

} // namespace

const Components<SkyFaces>::Entry* detail::visibleSky(const NodeStore& store) {
    for (const auto& [generation, sky] : store.components<SkyFaces>()) {
        if (store.visibleInTree(sky.node)) return &sky;
    }
    return nullptr;
}

Node SkyBox::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const bool hasFaces = options.faces != SkyFaces{};
    if (hasFaces != options.panorama.empty()) check.fail("give either six faces or one panorama");
    if (hasFaces) checkSkyFaces(check, options.faces);
    SkyFaces faces = hasFaces ? options.faces : skyFacesOf(options.panorama);
    const NodeRef sky = addNode(check);
    sky.component<SkyFaces>() = std::move(faces);
    return sky.handle();
}

} // namespace deuce
