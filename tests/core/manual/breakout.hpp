// The game of docs/making-a-game.md.
#pragma once

#include <deuce/core.hpp>
#include <deuce/sound.hpp>

#include <algorithm>

namespace deuce::test {

inline Box addBlock(Node parent, const char* name, glm::vec2 place, glm::vec2 size, Color color) {
    const Box block = parent.add<Box>(name, {.width = size.x, .height = size.y, .material = {.color = color}});
    block.setPosition({place, 0});
    block.attach(Collider{});
    return block;
}

inline Scene breakout() {
    Scene scene;
    const Group root = scene.root();
    scene.attach(Physics{.gravity = {}});
    scene.setBackground({0.08F, 0.1F, 0.16F});
    scene.camera().setPosition({0, 0, -20});
    for (const float x : {-8.5F, 8.5F}) addBlock(root, "wall", {x, 0}, {1, 14}, {0.4F, 0.45F, 0.55F});
    addBlock(root, "wall", {0, 6.5}, {16, 1}, {0.4F, 0.45F, 0.55F});
    const Group bricks = root.add<Group>("bricks");
    for (const float y : {2.0F, 3.0F, 4.0F}) {
        for (int x = -7; x <= 7; x += 2) addBlock(bricks, "brick", {x, y}, {1.8, 0.8}, {1, y / 5, 0.2F});
    }

    const Box paddle = addBlock(root, "paddle", {0, -6}, {3, 0.4}, {0.3F, 0.7F, 1});
    scene.onMouseMove([=](const Scene::Pointer& pointer) {
        const auto point = pointer.ray.onPlane({0, 0, 0}, {0, 0, 1});
        if (point) paddle.moveTo({std::clamp(point->x, -6.5F, 6.5F), -6, 0});
    });

    const Sphere ball = root.add<Sphere>("ball", {.radius = 0.25});
    const auto bounce = ball.attach(Bounce{.restitution = 1, .friction = 0});
    const auto serve = [=] {
        ball.jumpTo(paddle.position() + glm::vec3(0, 1, 0));
        bounce.setVelocity({4, 8, 0});
    };
    serve();
    scene.onKey(Key::Space, "serve again", serve);

    const Text score = root.add<Text>("score", {.text = "24 left", .size = 28, .color = {1, 1, 1}});
    const Sound knock = Sound::load("knock.wav");
    bounce.onImpact([=](const Impact& impact) {
        knock.play(ball, {.time = impact.time});
        if (impact.other.alive() && impact.other.parent() == bricks) impact.other.remove();
        if (impact.other == paddle) bounce.setVelocity({4 * (impact.point.x - paddle.position().x), 8, 0});
        score.setText(std::to_string(bricks.children().size()) + " left");
    });
    return scene;
}

} // namespace deuce::test
