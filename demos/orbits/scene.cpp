#include "scene.hpp"

#include <deuce/diagrams.hpp>

using namespace deuce;

namespace {

// In astronomical units, years and solar masses, Newton's constant is 4π². One year here takes ten seconds.
constexpr double newton = 39.478 / 100;
constexpr double cometMass = 1e-10;
constexpr Color ink{0.88F, 0.91F, 0.97F};

/// Adds a body with a trail, and an arrow that shows how far it would go in a second.
Attached<Bounce> addBody(Group root, const char* name, double radius, Color color, double mass) {
    const Sphere body = root.add<Sphere>(name, {.radius = radius, .material = {.color = color}});
    body.add<Label>({.text = name, .anchor = TextAnchor::Top, .color = color, .offset = {0, 14}});
    body.attach(Trail{.seconds = 20, .color = color});
    const auto ball = body.attach(Bounce{.mass = mass, .hitsBalls = false});
    root.add<Arrow>({.color = {0.3F, 0.9F, 0.55F}, .width = 0.025}).track(body, [=] { return ball.velocity(); });
    return ball;
}

/// Starts a body at `place`, at right angles to the sun, and `share` times as fast as a circular orbit needs.
void launch(const Attached<Bounce>& ball, glm::dvec3 place, double share) {
    ball.node().jumpTo(place);
    const glm::dvec3 along = glm::cross(glm::normalize(place), glm::dvec3(0, 1, 0));
    ball.setVelocity(along * share * std::sqrt(newton / glm::length(place)));
}

} // namespace

Scene orbits() {
    Scene scene;
    const Group root = scene.root();
    scene.attach(Physics{.gravity = {}, .gravitation = newton});
    scene.setBackground({0.04F, 0.05F, 0.09F});
    scene.setReferenceHeight(720);
    scene.camera().setPosition({0.35, 3.3, -2.7});
    scene.camera().attach(Orbit{.target = {0.35, 0, -0.3}});
    root.add<Grid>({.width = 12, .height = 8, .spacing = 0.5, .color = {0.13F, 0.16F, 0.25F}})
        .setPosition({0, -0.2, 0});
    root.add<Text>({.text = "A comet trades distance for speed", .size = 30, .color = ink, .margin = {28, 22}});

    const Material glow{.color = {1, 0.82F, 0.3F}, .lit = false, .castsShadow = false};
    root.add<Sphere>("Sun", {.radius = 0.14, .material = glow}).attach(Bounce{.mass = 1, .hitsBalls = false});
    root.add<PointLight>();
    launch(addBody(root, "Earth", 0.06, {0.4F, 0.65F, 1}, 3e-6), {0, 0, -1}, 1);
    const auto comet = addBody(root, "Comet", 0.04, {1, 0.7F, 0.5F}, cometMass);

    const Plot plot = root.add<Plot>("energy", {.size = {460, 270},
                                                .title = "Comet",
                                                .yLabel = "energy",
                                                .yUnit = "MJ/kg",
                                                .seconds = 30,
                                                .textSize = 15,
                                                .color = ink,
                                                .background = {0.09F, 0.11F, 0.17F},
                                                .margin = {20, 20}});
    constexpr double megajoules = 2247; // In one of this scene's units of energy per mass.
    const auto kinetic = [=] { return megajoules * glm::dot(comet.velocity(), comet.velocity()) / 2; };
    const auto potential = [=, sun = scene.get("Sun")] {
        return -megajoules * newton / glm::distance(comet.position(), sun.position());
    };
    plot.series("kinetic", kinetic);
    plot.series("potential", potential);
    plot.series("total", [=] { return kinetic() + potential(); });

    const auto relaunch = [=](double share) {
        launch(comet, {-2.6, 0, 0.6}, share);
        plot.clear();
    };
    scene.slider("launch speed", {.min = 0.4, .max = 1.5, .value = 0.55, .step = 0.05}, relaunch);
    scene.button("Launch again", [=] { relaunch(root.scene().sliderValue("launch speed")); });
    return scene;
}
