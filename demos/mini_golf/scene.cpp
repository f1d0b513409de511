#include "scene.hpp"

#include <deuce/diagrams.hpp>
#include <deuce/mechanics.hpp>
#include <deuce/sound.hpp>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

constexpr glm::vec3 teePoint{-0.6, 0.06, -1.7};

/// A surface of revolution round the cup, which the ball rolls on. Its profile is pairs of radius and height.
Node addPart(Group root, const std::vector<glm::vec2>& profile, Color color, double angle = 360) {
    const Material paint{.color = color, .twoSided = true};
    const Lathe part = root.add<Lathe>({.profile = profile, .segmentsW = 96, .angle = angle, .material = paint});
    part.attach(Collider{.restitution = angle < 360 ? 1 : 0.3});
    return part;
}

void addCourse(Group root) {
    const Color wood{0.85F, 0.62F, 0.36F};
    std::vector<glm::vec2> bank;
    for (int step = 0; step <= 10; ++step) bank.emplace_back(2 + 0.06 * step, 0.003 * step * step);
    addPart(root, bank, {0.2F, 0.55F, 0.25F});
    addPart(root, {{0.12, 0}, {2, 0}}, {0.3F, 0.68F, 0.3F});
    addPart(root, {{2.6, 0.3}, {2.56, 0.5}, {2.72, 0.5}, {2.72, -0.2}}, wood);
    addPart(root, {{0, -0.2}, {0.12, -0.2}, {0.12, 0}}, {0.12F, 0.14F, 0.12F});
    // One curved wall guards the cup, and another behind it turns a long putt back.
    const std::vector<glm::vec2> wall{{0.8, 0}, {0.8, 0.16}, {0.9, 0.16}, {0.9, 0}};
    addPart(root, wall, wood, 50).rotateY(135);
    const Node backboard = addPart(root, wall, wood, 140);
    backboard.setPosition({0.4, 0, 0.4});
    backboard.rotateY(20);
    root.add<Cylinder>({.radius = 0.008, .height = 1}).setPosition({0, 0.3, 0});
    const Material red{.color = {0.9F, 0.15F, 0.12F}};
    root.add<Extrusion>({.outline = {{0, 0.8}, {0, 0.58}, {0.34, 0.69}}, .depth = 0.004, .material = red});
}

} // namespace

Scene miniGolf() {
    Scene scene;
    const Group root = scene.root();
    scene.setBackground({0.62F, 0.8F, 0.93F});
    scene.setReferenceHeight(720);
    scene.camera().setPosition({0, 4.6, -5.2});
    scene.camera().lookAt({0, 0, -0.45});
    addCourse(root);
    const Sphere ball = root.add<Sphere>("ball", {.radius = 0.06, .material = {.specular = 0.6}});
    ball.setPosition(teePoint);
    ball.attach(Trail{.seconds = 3, .color = {1, 1, 1, 0.7F}});
    const auto bounce = ball.attach(Bounce{.rollingResistance = 0.09});
    const Sound knock = Sound::load("knock.wav");
    bounce.onImpact([=](const Impact& hit) { knock.play(ball, {.volume = hit.speed / 3, .time = hit.time}); });

    const Text card = root.add<Text>("card", {.text = "Drag back and release to putt", .size = 28, .margin = {24, 18}});
    const auto strokes = std::make_shared<int>(0);
    const auto start = std::make_shared<glm::vec3>();
    const Arrow aim = root.add<Arrow>({.vector = {}, .color = {1, 0.85F, 0.2F}, .width = 0.05});
    const auto onGreen = [](const Scene::Pointer& pointer) {
        return pointer.ray.onPlane(teePoint, {0, 1, 0}).value_or(teePoint);
    };
    scene.onMouseDown([=](const Scene::Pointer& pointer) { *start = onGreen(pointer); });
    scene.onMouseMove([=](const Scene::Pointer& pointer) {
        if (!ball.scene().isDown(MouseButton::Left) || !bounce.atRest() || ball.position().y < 0) return;
        const glm::vec3 pull = *start - onGreen(pointer);
        aim.setPosition(ball.position());
        aim.setVector(pull / std::max(1.0F, glm::length(pull) / 1.5F));
    });
    scene.onMouseUp([=, click = Sound::load("click.wav")](const Scene::Pointer&) {
        if (aim.vector() == glm::vec3(0)) return;
        bounce.setVelocity(3 * aim.vector());
        aim.setVector({});
        click.play(ball);
        card.setText("Strokes: " + std::to_string(++*strokes));
    });

    const auto teeUp = [=] {
        ball.jumpTo(teePoint);
        bounce.setVelocity({});
        bounce.setSpin({});
        *strokes = 0;
    };
    const Cylinder cup = root.add<Cylinder>({.radius = 0.11, .height = 0.04, .material = {.color = {0, 0, 0}}});
    cup.setPosition({0, -0.18, 0});
    cup.attach(Trigger{}).onEnter([=, chime = Sound::load("chime.wav")](const Trigger::Crossing& crossing) {
        if (card.behaviour<Tween>()) return; // The ball may bounce in the cup.
        chime.play(cup, {.time = crossing.time});
        card.setText("Holed in " + std::to_string(*strokes) + "!");
        card.attach(Tween{}.wait(2s).call(teeUp));
    });
    return scene;
}
