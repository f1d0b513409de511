#include "scene.hpp"
#include "paint.hpp"

#include <array>
#include <cstdio>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

constexpr double radius = 0.25;
constexpr Bounce ballKind{.rollingResistance = 0.06};
constexpr Color ink{0.25F, 0.32F, 0.45F};

/// A floor, two end stops, and a back wall ruled in metres.
void addRoom(Group root) {
    const Material wood{.color = {0.93F, 0.78F, 0.56F}};
    const Box floor = root.add<Box>({.width = 12.6, .height = 0.3, .depth = 3, .material = wood});
    floor.setPosition({0, -0.15, 0});
    floor.attach(Collider{});
    for (const double x : {-6.15, 6.15}) {
        const Box stop = root.add<Box>({.width = 0.3,
                                        .height = 5,
                                        .depth = 3,
                                        .material = {.color = {0.55F, 0.75F, 0.95F, 0.3F}, .castsShadow = false}});
        stop.setPosition({x, 2.5, 0});
        stop.attach(Collider{});
    }
    root.add<Plane3D>({.width = 12, .height = 5, .material = {.color = {0.98F, 0.98F, 1}, .lit = false}})
        .setPosition({0, 2.5, 1.5});
    for (int metres = 1; metres <= 4; ++metres) {
        const Line3D rule = root.add<Line3D>(
            {.points = {{-6, 0, 0}, {6, 0, 0}}, .width = 1, .material = {.color = {0.7F, 0.76F, 0.86F}}});
        rule.setPosition({0, metres + radius, 0}); // Where the ball's centre is at that height.
        rule.add<Label>({.text = std::to_string(metres) + " m", .anchor = TextAnchor::Right, .size = 14, .color = ink})
            .setPosition({-6.1, 0, 0});
    }
}

/// The energy of height, speed and spin, in joules.
double energyOf(const Attached<Bounce>& ball) {
    const double potential = ball.node().scene().sliderValue("gravity") * (ball.position().y - radius);
    const double spinning = ballKind.inertia * radius * radius * glm::dot(ball.spin(), ball.spin());
    return ballKind.mass * (potential + (glm::dot(ball.velocity(), ball.velocity()) + spinning) / 2);
}

} // namespace

Scene bounceLab() {
    Scene scene;
    scene.setBackground({0.8F, 0.86F, 0.94F});
    scene.camera().setLens({.fieldOfView = 24});
    scene.camera().setPosition({0, 4.5, -21});
    scene.camera().attach(Orbit{.target = {0, 2.7, 0}, .minDistance = 3, .maxDistance = 60});
    addRoom(scene.root());

    const Bitmap quarters = paint({128, 64}, [](glm::vec2 uv) {
        return (std::abs(uv.x - 0.5F) < 0.25F) == (uv.y < 0.5F) ? glm::vec4(0.95, 0.25, 0.2, 1)
                                                                : glm::vec4(1, 0.85, 0.3, 1);
    });
    const Sphere ball =
        scene.root().add<Sphere>("ball", {.radius = radius, .material = {.bitmap = quarters, .specular = 0.5}});
    ball.attach(Trail{.seconds = 12, .color = {0.9F, 0.2F, 0.15F}, .width = 2.5});
    const auto bounce = ball.attach(ballKind);

    scene.slider("restitution", {.min = 0, .max = 1, .value = 0.8},
                 [=](double share) { bounce.setRestitution(share); });
    scene.slider("gravity", {.min = 1, .max = 25, .value = 9.81}, [=](double pull) {
        ball.scene().attach(Physics{.gravity = {0, -pull, 0}});
    });
    scene.slider("spin", {.min = -30, .max = 30, .value = 3}, [=](double topspin) {
        bounce.setSpin({0, 0, -topspin});
    });
    scene.plot("height", [=] { return bounce.position().y - radius; });
    scene.plot("energy", [=] { return energyOf(bounce); });

    const auto toss = [=] {
        ball.jumpTo({-5.4, 4 + radius, 0});
        bounce.setVelocity({1.6, 0, 0});
        bounce.setSpin({0, 0, -ball.scene().sliderValue("spin")});
    };
    toss();
    scene.onKey(Key::Space, "throw the ball again", toss);
    ball.attach(Tween{}.wait(10s).call(toss).repeatForever());

    scene.root()
        .add<Text>("readout", {.anchor = TextAnchor::Bottom, .size = 20, .color = ink, .margin = {0, 24}})
        .attach([=](Node text, const Tick&) {
            std::array<char, 64> line{};
            std::snprintf(line.data(), line.size(), "height %.2f m      energy %.1f J",
                          std::abs(bounce.position().y - radius), std::abs(energyOf(bounce)));
            text.as<Text>().setText(line.data());
        });
    return scene;
}
