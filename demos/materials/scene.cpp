#include "scene.hpp"

#include "paint.hpp"

#include <cmath>

using namespace deuce;

namespace {

/// From 0 to 1, and unrelated at each whole point.
float scatter(int x, int y) {
    std::uint32_t bits = (static_cast<std::uint32_t>(x) * 374761393U) ^ (static_cast<std::uint32_t>(y) * 668265263U);
    bits = (bits ^ (bits >> 13U)) * 1274126177U;
    return static_cast<float>(bits >> 16U) / 65535;
}

/// The same, blended smoothly between whole points.
float noise(glm::vec2 point) {
    const glm::ivec2 cell(glm::floor(point));
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, point - glm::vec2(cell));
    return glm::mix(glm::mix(scatter(cell.x, cell.y), scatter(cell.x + 1, cell.y), share.x),
                    glm::mix(scatter(cell.x, cell.y + 1), scatter(cell.x + 1, cell.y + 1), share.x), share.y);
}

glm::vec4 woodAt(glm::vec2 uv) {
    const float plank = std::floor(uv.y * 7);
    const glm::vec2 point(uv.x + 3 * plank, uv.y);
    const float rings = glm::fract(9 * noise(point * glm::vec2(1.6, 11)) + 40 * uv.y);
    const float tone = 0.35F * rings * rings + 0.35F * noise(point * glm::vec2(24, 420)) + 0.3F * noise({plank, 0});
    const float gap = glm::smoothstep(0.0F, 0.02F, glm::fract(uv.y * 7));
    return {glm::mix(glm::vec3(0.66, 0.45, 0.26), glm::vec3(0.36, 0.2, 0.1), tone) * (0.45F + 0.55F * gap), 1};
}

/// A normal map of fuzz.
glm::vec4 feltAt(glm::vec2 uv) {
    const glm::vec2 point = uv * glm::vec2(300, 150);
    return {0.25F + 0.5F * noise(point), 0.25F + 0.5F * noise(point + 500.0F), 1, 1};
}

/// A normal map of round dents.
glm::vec4 hammeredAt(glm::vec2 uv) {
    const glm::vec2 inDent = glm::fract(uv + glm::vec2(uv.y < 0.5F ? 0 : 0.5, 0)) * glm::vec2(2, 4);
    const glm::vec2 offset = (glm::vec2(inDent.x, std::fmod(inDent.y, 2.0F)) - 1.0F) * glm::vec2(-1, 1);
    return {0.5F + 0.16F * offset * glm::smoothstep(1.05F, 0.8F, glm::length(offset)), 1, 1};
}

} // namespace

Scene materials() {
    Scene scene;
    scene.setBackground({0.16F, 0.17F, 0.2F});
    scene.setAmbient({0.7F, 0.7F, 0.72F});
    scene.setToneMapping(true);
    scene.camera().setPosition({0.3, 2.3, -3.7});
    scene.camera().attach(Orbit{.target = {0.05, 0.3, 0.05}});
    const Group root = scene.root();
    const auto lamp = root.add<SpotLight>(
        {.color = {1, 0.95F, 0.86F}, .intensity = 1.6, .angle = 32, .softness = 0.7, .castsShadow = true});
    lamp.setPosition({3, 5.5, -2.5});
    lamp.lookAt({0, 0, 0});

    const Material wood{.bitmap = paint({768, 768}, woodAt), .roughness = 0.45};
    root.add<Box>("table", {.width = 9, .height = 0.3, .depth = 7, .material = wood}).setPosition({0, -0.15, 0.6});
    const auto addBall = [&](const char* name, glm::vec2 place, const Material& material) {
        const auto ball = root.add<Sphere>(name, {.radius = 0.5, .material = material});
        ball.setPosition({place.x, 0.5, place.y});
        return ball;
    };
    const Material::Map dents(paint({64, 128}, hammeredAt), {.tiling = {22, 6}});
    addBall("felt", {-1.95, 0.6},
            {.color = {0.16F, 0.5F, 0.28F}, .roughness = 1, .normalMap = paint({600, 300}, feltAt)});
    addBall("copper", {-0.55, 1.05},
            {.color = {0.96F, 0.66F, 0.54F}, .metallic = 1, .roughness = 0.25, .normalMap = dents});
    addBall("lacquer", {0.8, 1.05},
            {.color = {0.7F, 0.04F, 0.06F}, .roughness = 0.5, .clearcoat = 1, .clearcoatRoughness = 0.04});
    addBall("steel", {2.1, 0.5}, {.color = {0.85F, 0.87F, 0.9F}, .metallic = 1, .roughness = 0.4});
    const Sphere gold = addBall("gold", {-0.85, -0.65}, {.color = {1, 0.86F, 0.55F}, .metallic = 1});
    const Sphere glass = addBall("glass", {0.85, -0.65}, {.color = {0.93F, 1, 0.98F}, .transmission = 1});

    scene.slider("roughness", {.min = 0, .max = 1, .value = 0.08}, [=](double roughness) {
        for (const Sphere ball : {gold, glass}) {
            Material material = ball.material();
            material.roughness = roughness;
            ball.setMaterial(material);
        }
    });
    scene.slider("exposure", {.min = 0.25, .max = 4, .value = 1},
                 [root](double factor) { root.scene().setExposure(factor); });
    return scene;
}
