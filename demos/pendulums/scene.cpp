#include "scene.hpp"

#include <deuce/mechanics.hpp>

#include <cmath>
#include <numbers>

using namespace deuce;

namespace {

constexpr float beamHeight = 2;
constexpr int waveCount = 15;
const Material darkMetal{.color = {0.25F, 0.27F, 0.3F}, .metallic = 1, .roughness = 0.35};

void addPost(Group parent, float x, float z, float height) {
    parent.add<Cylinder>({.radius = 0.03, .height = height, .material = darkMetal}).setPosition({x, height / 2, z});
    parent.add<Cylinder>({.radius = 0.2, .height = 0.06, .material = darkMetal}).setPosition({x, 0, z});
}

/// Each bob swings once more in a minute than the one before it.
void addWave(Group wave) {
    wave.add<Box>({.width = 0.07, .height = 0.07, .depth = 3.5, .material = darkMetal}).setPosition({0, beamHeight, 0});
    for (const float z : {-1.7F, 1.7F}) addPost(wave, 0, z, beamHeight);
    constexpr double angle = 0.35;
    for (int place = 0; place < waveCount; ++place) {
        // A wide swing takes a little longer than a small one.
        const double period = 60.0 / (38 - place) / (1 + angle * angle / 16);
        const double length = 9.81 * std::pow(period / (2 * std::numbers::pi), 2);
        const auto hook = wave.add<Group>();
        hook.setPosition({0, beamHeight, 0.2 * (place - 7)});
        const auto hue = [place](double shift) {
            return static_cast<float>(0.56 + 0.42 * std::cos(0.33 * place - shift));
        };
        const auto bob = wave.add<Sphere>(
            "bob", {.radius = 0.085, .material = {.color = {hue(0), hue(2.1), hue(4.2)}, .clearcoat = 1}});
        bob.setPosition(hook.position() + glm::vec3(length * std::sin(angle), -length * std::cos(angle), 0));
        bob.attach(Bounce{.hitsBalls = false});
        bob.attach(Rope{.to = hook});
    }
}

void addDoublePendulum(Group stand) {
    addPost(stand, 0, 0.15F, 1.25F);
    Node above = stand.add<Sphere>({.radius = 0.05, .material = darkMetal});
    above.setPosition({0, 1.25, 0});
    const auto axle = stand.add<Cylinder>({.radius = 0.03, .height = 0.2, .material = darkMetal});
    axle.setPosition({0, 1.25, 0.09});
    axle.rotateX(90);
    for (const char* name : {"elbow", "tip"}) {
        const auto bob =
            stand.add<Sphere>(name, {.radius = 0.085, .material = {.color = {0.92F, 0.45F, 0.12F}, .clearcoat = 1}});
        bob.setPosition(above.position() + glm::vec3(0.42, 0.27, 0));
        bob.attach(Bounce{.hitsBalls = false});
        bob.attach(Rod{.to = above});
        above = bob;
    }
    above.attach(Trail{.seconds = 5, .color = {0.92F, 0.35F, 0.1F}});
}

} // namespace

Scene pendulums() {
    Scene scene;
    const Color paper{0.93F, 0.92F, 0.9F};
    scene.setBackground(paper);
    scene.setFog(Fog{.color = paper, .start = 5, .end = 14});
    scene.setAmbient({0.65F, 0.65F, 0.67F});
    scene.camera().setPosition({0.2, 1.5, -4.1});
    scene.camera().attach(Orbit{.target = {0.1, 1.1, 0}});
    scene.root().add<Plane3D>(
        {.width = 400, .height = 400, .alignment = Alignment::ZX, .material = {.color = {0.9F, 0.89F, 0.86F}}});
    const auto wave = scene.root().add<Group>("wave");
    wave.setPosition({-1, 0, 0.7});
    wave.rotateY(-48);
    addWave(wave);
    const auto stand = scene.root().add<Group>("double");
    stand.setPosition({1.55, 0, -0.1});
    addDoublePendulum(stand);
    return scene;
}
