#include "pictures.hpp"
#include "paint.hpp"

#include <glm/gtc/noise.hpp>

#include <random>

using namespace deuce;

namespace {

/// Paints by the point on the unit sphere, so there is no seam.
template <class ColorAt>
Bitmap paintGlobe(ColorAt colorAt) {
    return paint({192, 96}, [&](glm::vec2 uv) {
        const glm::vec2 angles = glm::radians(uv * glm::vec2(360, 180));
        const float ring = std::sin(angles.y);
        return glm::vec4(colorAt(glm::vec3(ring * std::cos(angles.x), std::cos(angles.y), ring * std::sin(angles.x))),
                         1);
    });
}

float roughNoise(glm::vec3 point) {
    return glm::perlin(point) + 0.5F * glm::perlin(2.3F * point) + 0.25F * glm::perlin(5.1F * point);
}

/// Deep blue with a hazy band right round the sky, and stars that crowd towards that band.
Bitmap starryFace(glm::vec3 ahead, glm::vec3 top, std::minstd_rand& random) {
    return paint({1024, 1024}, [&, right = glm::cross(top, ahead)](glm::vec2 uv) {
        const glm::vec3 way = glm::normalize(ahead + right * (2 * uv.x - 1) + top * (1 - 2 * uv.y));
        const float aside = glm::dot(way, glm::vec3(0.5, 0.78, 0.38));
        const float band = 1 / (1 + 45 * aside * aside);
        glm::vec3 color = glm::vec3(0.012, 0.016, 0.045) + band * glm::vec3(0.06, 0.055, 0.11);
        if (static_cast<float>(random() % 10000) < 12 + 70 * band) {
            const float luck = static_cast<float>(random() % 1000) / 1000;
            color += (0.1F + 0.8F * std::pow(luck, 6.0F)) * glm::vec3(0.9, 0.93, 1);
        }
        return glm::vec4(color, 1);
    });
}

} // namespace

std::array<Bitmap, 6> starrySky() {
    std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same stars on every run
    const glm::vec3 up(0, 1, 0);
    return {starryFace({1, 0, 0}, up, random),  starryFace({-1, 0, 0}, up, random), starryFace(up, {0, 0, -1}, random),
            starryFace(-up, {0, 0, 1}, random), starryFace({0, 0, 1}, up, random),  starryFace({0, 0, -1}, up, random)};
}

Bitmap glow() {
    return paint({256, 256}, [](glm::vec2 uv) {
        const float inward = std::max(0.0F, 1 - glm::length(uv * 2.0F - 1.0F));
        return glm::vec4(glm::vec3(1.6, 1, 0.25) * inward, 3.5F * std::pow(inward, 4.0F));
    });
}

Bitmap rings() {
    return paint({256, 256}, [](glm::vec2 uv) {
        const float radius = glm::length(uv * 2.0F - 1.0F);
        const bool dusty = radius > 0.55F && radius < 0.98F && std::abs(radius - 0.82F) > 0.018F;
        return glm::vec4(0.85, 0.77, 0.6, dusty ? 0.55F + 0.4F * glm::perlin(glm::vec2(radius * 22, 0.5F)) : 0);
    });
}

Bitmap mottled(glm::vec3 dark, glm::vec3 light) {
    return paintGlobe([=](glm::vec3 point) { return glm::mix(dark, light, 0.55F + 0.5F * roughNoise(3.5F * point)); });
}

Bitmap banded(glm::vec3 dark, glm::vec3 light) {
    return paintGlobe([=](glm::vec3 point) {
        return glm::mix(dark, light,
                        0.55F + 0.8F * roughNoise({0.5F * point.x, 4 * point.y + 10 * dark.r, 0.5F * point.z}));
    });
}

Bitmap oceansAndLand() {
    return paintGlobe([](glm::vec3 point) {
        const glm::vec3 ground =
            roughNoise(1.6F * point) > 0.08F ? glm::vec3(0.25, 0.58, 0.22) : glm::vec3(0.1, 0.32, 0.8);
        const float cloud = glm::smoothstep(0.2F, 0.7F, roughNoise(3.0F * point + 7.0F));
        return glm::mix(ground, glm::vec3(1), std::abs(point.y) > 0.92F ? 1 : cloud);
    });
}
