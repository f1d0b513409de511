#include "exhibits.hpp"
#include "paint.hpp"

#include <glm/gtc/noise.hpp>

#include <array>

using namespace deuce;

namespace {

glm::vec2 heading(float turns) { return {std::sin(glm::radians(360 * turns)), std::cos(glm::radians(360 * turns))}; }

} // namespace

Bitmap summerSky() {
    return paint({768, 384}, [](glm::vec2 uv) {
        const glm::vec2 slope = heading(uv.y / 2);
        const glm::vec3 way(slope.x * heading(uv.x).x, 2.5F * slope.y, slope.x * heading(uv.x).y);
        const float cloud = glm::perlin(way * 2.5F) + 0.4F * glm::perlin(way * 7.0F);
        const glm::vec3 deep = slope.y > 0 ? glm::vec3(0.15, 0.4, 0.85) : glm::vec3(0.25, 0.5, 0.8);
        const glm::vec3 air = glm::mix(glm::vec3(0.85, 0.92, 1), deep, std::sqrt(std::abs(slope.y)));
        return glm::vec4(glm::mix(air, glm::vec3(1), 0.8F * glm::smoothstep(0.0F, 0.7F, cloud)), 1);
    });
}

Bitmap beachBall() {
    return paint({384, 192}, [](glm::vec2 uv) {
        const std::array<glm::vec4, 3> panels{{{0.95, 0.25, 0.2, 1}, {1, 0.8, 0.1, 1}, {0.15, 0.45, 0.95, 1}}};
        const auto panel = static_cast<std::size_t>(uv.x * 6);
        return panel % 2 == 0 && std::abs(uv.y - 0.5F) < 0.43F ? panels[panel / 2] : glm::vec4(1);
    });
}

Bitmap chequer() {
    return paint(
        {2, 2}, [](glm::vec2 uv) { return (uv.x < 0.5) == (uv.y < 0.5) ? glm::vec4(1) : glm::vec4(0.6, 0.5, 0.6, 1); });
}

Bitmap flower() {
    return paint({256, 256}, [](glm::vec2 uv) {
        const glm::vec2 point = uv * 2.0F - 1.0F;
        const float radius = glm::length(point);
        const float rim = 0.55F + 0.42F * std::abs(std::cos(3.5F * std::atan2(point.x, -point.y)));
        const glm::vec3 petal = glm::mix(glm::vec3(0.8, 0.05, 0.4), glm::vec3(1, 0.6, 0.75), radius);
        return glm::vec4(glm::mix(glm::vec3(1, 0.82, 0.15), petal, glm::smoothstep(0.24F, 0.26F, radius)),
                         0.5F + 40 * (rim - radius));
    });
}

std::vector<glm::vec2> vaseProfile() {
    std::vector<glm::vec2> profile{{0, -0.75}};
    for (int step = 0; step <= 32; ++step) {
        const float share = static_cast<float>(step) / 32;
        profile.emplace_back(0.4F - 0.08F * share + 0.17F * heading(share * 1.05F - 0.05F).x, 1.5F * share - 0.75F);
    }
    return profile;
}

std::vector<glm::vec2> starOutline() {
    std::vector<glm::vec2> corners(10);
    for (int corner = 0; corner < 10; ++corner)
        corners[corner] = heading(static_cast<float>(corner) / 10) * (corner % 2 == 0 ? 0.8F : 0.36F);
    return corners;
}

std::vector<glm::vec3> helix() {
    std::vector<glm::vec3> points;
    for (int step = 0; step <= 240; ++step) {
        const glm::vec2 slope = heading(static_cast<float>(step) / 480);
        const glm::vec2 around = heading(static_cast<float>(step) / 40) * slope.x;
        points.push_back(0.68F * glm::vec3(around.x, slope.y, around.y));
    }
    return points;
}

Mesh::Options rainbowTetrahedron() {
    return {.positions = {{0, 0.7, 0}, {-0.7, -0.55, -0.4}, {0.7, -0.55, -0.4}, {0, -0.55, 0.8}},
            .indices = {0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2},
            .colors = {{1, 0.9F, 0.1F}, {1, 0.1F, 0.3F}, {0.1F, 0.4F, 1}, {0.1F, 0.9F, 0.5F}},
            .material = {.shading = Shading::Flat}};
}
