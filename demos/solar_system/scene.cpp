#include "scene.hpp"
#include "pictures.hpp"

using namespace deuce;

namespace {

struct Body {
    std::string name;
    double radius;
    double distance;
    double startDegrees;
    Color trail;
    Bitmap surface;
};

void spin(Node node, double degreesPerSecond) {
    node.attach([degreesPerSecond](Node spun, const Tick& tick) { spun.pan(degreesPerSecond * tick.dt); });
}

std::vector<glm::vec3> circle(double radius) {
    std::vector<glm::vec3> points;
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        const double angle = glm::radians<double>(degrees);
        points.emplace_back(radius * std::cos(angle), 0, radius * std::sin(angle));
    }
    return points;
}

/// An arm turns about the centre and carries a group, which carries the globe, its label and any moons.
Group addBody(Node centre, const Body& body) {
    const double year = 1.1 * std::pow(body.distance, 1.5); // Kepler's third law.
    const Color faint{body.trail.r, body.trail.g, body.trail.b, 0.06F};
    centre.add<Line3D>({.points = circle(body.distance), .width = 1, .material = {.color = faint}});
    const Group arm = centre.add<Group>();
    arm.pan(body.startDegrees);
    spin(arm, -360 / year);
    const Group system = arm.add<Group>(body.name);
    system.setPosition({body.distance, 0, 0});
    system.attach(Trail{.seconds = 0.7 * year, .color = body.trail, .width = 1.5});
    system
        .add<Label>({.text = body.name,
                     .anchor = TextAnchor::Bottom,
                     .size = 13,
                     .color = body.trail,
                     .background = {0, 0, 0.03F, 0.7F}})
        .setPosition({0, 1.5 * body.radius, 0});
    spin(system.add<Sphere>({.radius = body.radius, .material = {.bitmap = body.surface}}), -40);
    return system;
}

} // namespace

Scene solarSystem() {
    Scene scene;
    const Group root = scene.root();
    scene.setAmbient({0.45F, 0.45F, 0.5F});
    root.add<SkyBox>({.faces = starrySky()});
    root.add<PointLight>({.color = {1, 0.96F, 0.9F}, .intensity = 1.3});
    spin(root.add<Sphere>("Sun", {.radius = 1.7,
                                  .material = {.bitmap = mottled({1, 0.62F, 0.1F}, {1, 0.95F, 0.55F}), .lit = false}}),
         -8);
    root.add<Sprite>({.width = 11, .height = 11, .material = {.bitmap = glow(), .lit = false}});

    addBody(root, {"Mercury", 0.3, 3, 200, {0.75F, 0.72F, 0.7F}, mottled({0.4F, 0.37F, 0.35F}, {0.75F, 0.7F, 0.65F})});
    addBody(root, {"Venus", 0.5, 4.4, 40, {1, 0.85F, 0.55F}, banded({0.85F, 0.62F, 0.3F}, {1, 0.92F, 0.7F})});
    const Group earth = addBody(root, {"Earth", 0.58, 6.4, 215, {0.45F, 0.7F, 1}, oceansAndLand()});
    addBody(earth, {"", 0.17, 1.1, 0, {0.7F, 0.7F, 0.7F, 0.5F}, mottled({0.5F, 0.5F, 0.5F}, {0.9F, 0.9F, 0.9F})});
    addBody(root, {"Mars", 0.42, 8.5, 130, {1, 0.5F, 0.35F}, mottled({0.5F, 0.2F, 0.1F}, {0.95F, 0.5F, 0.28F})});
    addBody(root, {"Jupiter", 1.2, 11, 5, {0.95F, 0.75F, 0.55F}, banded({0.62F, 0.38F, 0.22F}, {0.98F, 0.9F, 0.78F})});
    const Group saturn = addBody(
        root, {"Saturn", 0.95, 14.4, 192, {0.95F, 0.88F, 0.62F}, banded({0.78F, 0.65F, 0.42F}, {0.98F, 0.92F, 0.72F})});
    saturn
        .add<Plane3D>({.width = 4.6,
                       .height = 4.6,
                       .alignment = Alignment::ZX,
                       .material = {.bitmap = rings(), .lit = false, .twoSided = true}})
        .roll(15);
    addBody(root, {"Uranus", 0.72, 17.2, 265, {0.6F, 0.92F, 0.95F}, banded({0.5F, 0.8F, 0.86F}, {0.7F, 0.93F, 0.95F})});
    addBody(root, {"Neptune", 0.7, 19.4, 328, {0.5F, 0.6F, 1}, banded({0.15F, 0.28F, 0.8F}, {0.35F, 0.55F, 1})});

    scene.camera().setLens({.fieldOfView = 36});
    scene.camera().setPosition({0, 18, -35});
    scene.camera().attach(Orbit{.target = {0, -3.2, 0}, .spin = 1, .minDistance = 5, .maxDistance = 150});
    return scene;
}
