#include "scene.hpp"

#include "paint.hpp"

#include <deuce/shader.hpp>

using namespace deuce;

namespace {

glm::vec4 skyAt(glm::vec2 uv) {
    const float haze = std::exp(-11 * std::abs(uv.y - 0.5F));
    return {glm::mix(glm::vec3(0.22, 0.45, 0.82), glm::vec3(0.88, 0.92, 0.96), haze), 1};
}

} // namespace

Scene shaderToy() {
    Scene scene;
    scene.setToneMapping(true);
    scene.camera().setPosition({2.6, 2.1, -6.6});
    scene.camera().attach(Orbit{.target = {1.1, 2.2, 0}});
    const Group root = scene.root();
    root.add<SkyBox>({.panorama = paint({512, 256}, skyAt)});
    root.add<DirectionalLight>({.color = {1, 0.95F, 0.85F}, .intensity = 1.1, .direction = {0.75, -0.5, 0.45}});

    const Material brass{.color = {0.95F, 0.82F, 0.5F}, .metallic = 1, .roughness = 0.3};
    root.add<Cylinder>({.radius = 0.04, .height = 4.2, .material = brass}).setPosition({-0.54, 2.1, 0});
    root.add<Sphere>({.radius = 0.1, .material = brass}).setPosition({-0.54, 4.25, 0});
    root.add<Sphere>({.radius = 0.5, .material = {.color = {0.95F, 0.3F, 0.1F}, .clearcoat = 1}})
        .setPosition({-0.54, 0.1, 0});
    const auto sea = root.add<Plane3D>("sea", {.width = 2000, .height = 2000, .alignment = Alignment::ZX});
    const auto flag = root.add<Plane3D>("flag", {.width = 3, .height = 2, .segmentsW = 120, .segmentsH = 60});
    flag.setPosition({1, 3.05, 0});

    const Material::Shader waves = loadShader("sea.glsl");
    const Material::Shader cloth = loadShader("flag.glsl").with("cloth", Color{0.75F, 0.1F, 0.15F});
    scene.slider("wind", {.min = 0, .max = 1, .value = 0.7}, [=](double wind) {
        flag.setMaterial({.twoSided = true, .roughness = 0.7, .shader = cloth.with("wind", wind)});
        sea.setMaterial({.color = {0.02F, 0.27F, 0.36F}, .roughness = 0.08, .shader = waves.with("wind", wind)});
    });
    return scene;
}
