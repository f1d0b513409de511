// The scene of docs/making-a-lesson.md.
#pragma once

#include <deuce/core.hpp>
#include <deuce/diagrams.hpp>
#include <deuce/sound.hpp>

namespace deuce::test {

inline Scene lesson() {
    using namespace std::chrono_literals;
    Scene scene;
    const Group root = scene.root();
    scene.setReferenceHeight(540);
    scene.setPanel({.anchor = TextAnchor::BottomRight});
    scene.camera().setPosition({3, 2.5, -9});
    scene.camera().lookAt({3, 1.8, 0});
    root.add<Grid>({.width = 20, .height = 2, .spacing = 0.5}).setPosition({0, 0.01, 0});
    root.add<Plane3D>({.width = 100, .height = 2, .alignment = Alignment::ZX}).attach(Collider{});
    const Sphere ball = root.add<Sphere>("ball", {.radius = 0.2, .material = {.color = {0.2F, 0.5F, 0.9F}}});
    ball.setPosition({-2, 4.2, 0});
    const auto bounce = ball.attach(Bounce{.velocity = {0.7, 0, 0}, .friction = 0});
    scene.slider("restitution", {.min = 0, .max = 1, .value = 0.8, .step = 0.05},
                 [=](double share) { bounce.setRestitution(share); });

    ball.attach(Trail{.seconds = 8});
    root.add<Arrow>({.width = 0.05, .label = "v"}).track(ball, [=] { return bounce.velocity() / 5; });
    const Plot plot = root.add<Plot>(
        "energy",
        {.anchor = TextAnchor::TopRight, .size = {440, 250}, .yLabel = "energy", .yUnit = "J", .xMax = 6, .yMax = 40});
    plot.series("kinetic", [=] { return glm::dot(bounce.velocity(), bounce.velocity()) / 2; });
    plot.series("potential", [=] { return 9.81 * (bounce.position().y - 0.2); });

    const Text caption =
        root.add<Text>("caption", {.text = "Height turns into speed", .anchor = TextAnchor::Bottom, .size = 28});
    caption.attach(Tween{}.wait(3s).call([=] { caption.setText("Each bounce loses the same share"); }));
    const Sound thud = Sound::load("bounce.wav");
    bounce.onImpact([=](const Impact& impact) { thud.play(ball, {.volume = impact.speed / 9, .time = impact.time}); });
    return scene;
}

} // namespace deuce::test
