#include "scene.hpp"
#include "tennis_court/scene.hpp"

#include <deuce/diagrams.hpp>
#include <deuce/sound.hpp>

#include <algorithm>

using namespace deuce;

namespace {

constexpr double gravity = 300;
constexpr double baseline = 225;

Node addRacket(Group root, const char* name, double x, Color color) {
    const Material mesh{.color = {1, 1, 1, 0.3F}};
    const Cylinder strings = root.add<Cylinder>(name, {.radius = 17, .height = 1, .material = mesh});
    strings.add<Torus>({.radius = 17, .tubeRadius = 1.6, .material = {.color = color}});
    strings.add<Box>({.width = 22, .height = 3, .depth = 3, .material = {.color = color}}).setPosition({-28, 0, 0});
    strings.setPosition({x, 45, 0});
    strings.rotateZ(90);
    strings.attach(Collider{});
    return strings;
}

/// Hits the ball so that it lands on the other side at `z`, 1.2 seconds later.
void hit(const Attached<Bounce>& ball, double z) {
    const glm::dvec3 target(ball.position().x > 0 ? -110 : 110, 6, std::clamp(z, -85.0, 85.0));
    ball.setVelocity((target - ball.position()) / 1.2 + glm::dvec3(0, gravity * 1.2 / 2, 0));
}

} // namespace

Scene tennis() {
    Scene scene = quietCourt();
    const Group root = scene.root();
    scene.attach(Physics{.gravity = {0, -gravity, 0}});
    scene.setBackground({0.09F, 0.16F, 0.24F});
    scene.setReferenceHeight(720);
    scene.camera().setPosition({-410, 150, 0});
    scene.camera().lookAt({-60, 0, 0});
    scene.get("court").attach(Collider{});
    scene.get("poster").setPosition({262, 22, 0});
    scene.get("poster").rotateY(180);
    root.add<DirectionalLight>({.intensity = 0.8, .direction = {1, -3, 0.4}});
    const Material netting{.color = {0.1F, 0.1F, 0.1F}, .twoSided = true, .wireframe = true};
    root.add<Plane3D>({.width = 22,
                       .height = 216,
                       .alignment = Alignment::YZ,
                       .segmentsW = 5,
                       .segmentsH = 48,
                       .material = netting})
        .setPosition({0, 11, 0});
    root.add<Box>({.width = 1, .height = 2, .depth = 216}).setPosition({0, 22, 0});
    const Camera3D above = root.add<Camera3D>({.orthographicHeight = 530});
    above.setPosition({0, 400, 0});
    above.tilt(90);
    above.rotateY(90);
    root.add<Viewport>({.camera = above, .size = {150, 265}, .border = {1, 1, 1}, .margin = {20, 20}});

    const Sphere ball = scene.get("ball").as<Sphere>();
    ball.setRadius(6);
    ball.setPosition({baseline - 10, 45, 0});
    ball.attach(Trail{.seconds = 0.4, .color = {1, 1, 0.4F}, .width = 3});
    const auto bounce = ball.attach(Bounce{.restitution = 0.8, .friction = 0});
    hit(bounce, 0);

    const Node racket = addRacket(root, "racket", -baseline, {0.15F, 0.35F, 0.9F});
    scene.onMouseMove([=](const Scene::Pointer& pointer) {
        const auto point = pointer.ray.onPlane(racket.position(), {1, 0, 0});
        if (point) racket.moveTo({-baseline, std::max(point->y, 18.0F), point->z});
    });
    const Node rival = addRacket(root, "rival", baseline, {0.9F, 0.25F, 0.15F});
    rival.attach([=](Node self, const Tick& tick) {
        const glm::vec3 gap = glm::max(ball.position(), {0, 25, -150}) - self.position();
        self.setPosition(self.position() + glm::dvec3(0, 20 * gap.y, std::clamp(9 * gap.z, -60.0F, 60.0F)) * tick.dt);
    });
    const Sound thud = Sound::load("bounce.wav");
    bounce.onImpact([=](const Impact& impact) {
        thud.play(ball, {.pitch = impact.other.name() == "court" ? 1 : 1.6, .time = impact.time});
        // A hit off the racket's centre sends the ball to that side.
        if (impact.other == racket) hit(bounce, 6 * (impact.point.z - racket.position().z));
        if (impact.other == rival) hit(bounce, 70 * std::sin(7 * impact.time));
    });

    const Text score =
        root.add<Text>("score", {.text = "0 : 0", .anchor = TextAnchor::Top, .size = 44, .color = {1, 1, 1}});
    score.attach([=, won = 0, lost = 0](Node, const Tick&) mutable {
        if (ball.position().y > -150) return; // A missed ball falls off the end of the court.
        ++(ball.position().x > 0 ? won : lost);
        score.setText(std::to_string(won) + " : " + std::to_string(lost));
        ball.jumpTo({baseline - 10, 45, rival.position().z});
        hit(bounce, 0);
    });
    return scene;
}
