#include "scene.hpp"

#include <array>
#include <cmath>

using namespace deuce;

namespace {

constexpr int ballCount = 3000;
constexpr std::array<Color, 5> colors{
    {{0.92F, 0.22F, 0.2F}, {1, 0.8F, 0.15F}, {0.2F, 0.7F, 0.35F}, {0.2F, 0.48F, 0.92F}, {1, 0.52F, 0.12F}}};

void addBin(Group root) {
    root.add<Plane3D>(
            "floor",
            {.width = 400, .height = 400, .alignment = Alignment::ZX, .material = {.color = {0.85F, 0.84F, 0.8F}}})
        .attach(Collider{});
    const Material acrylic{.color = {0.3F, 0.6F, 0.9F, 0.1F}, .castsShadow = false, .roughness = 0.1};
    for (int side = 0; side < 4; ++side) {
        const auto turned = root.add<Group>();
        turned.rotateY(90 * side);
        const auto wall = turned.add<Box>({.width = 4.6, .height = 1.8, .depth = 0.06, .material = acrylic});
        wall.setPosition({0, 0.9, 2.33});
        wall.attach(Collider{});
    }
}

/// Lets a ring of balls go every third tick.
void pour(Node heap, const Tick& tick) {
    constexpr int ring = 15;
    if (tick.index % 3 != 0 || tick.index / 3 * ring > ballCount) return;
    for (int place = 0; place < ring; ++place) {
        const double angle = glm::radians(360.0 * place / ring) + 7 * tick.time;
        const Material plastic{.color = colors[(tick.index + place) % colors.size()], .roughness = 0.25};
        const auto ball = heap.add<Sphere>({.radius = 0.1, .material = plastic});
        ball.setPosition({0.55 * std::cos(angle), 4.6, 0.55 * std::sin(angle)});
        ball.attach(Bounce{.velocity = {0.8 * std::cos(tick.time), -4, 0.8 * std::sin(tick.time)}, .restitution = 0.4});
    }
}

} // namespace

Scene ballPit() {
    Scene scene;
    scene.setBackground({0.85F, 0.89F, 0.94F});
    scene.setAmbient({0.62F, 0.62F, 0.62F});
    scene.setToneMapping(true);
    scene.setExposure(1.2);
    scene.camera().setPosition({3.4, 4.6, -6.6});
    scene.camera().attach(Orbit{.target = {0, 1.1, 0}});
    addBin(scene.root());
    const auto heap = scene.root().add<Group>("balls");
    heap.attach(pour);
    scene.onKey(Key::Space, "toss the balls", [heap] {
        for (const Node ball : heap.children()) {
            ball.behaviour<Bounce>()->setVelocity({0, 6 - glm::length(ball.position()), 0});
        }
    });
    return scene;
}
