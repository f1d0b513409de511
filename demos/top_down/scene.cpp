#include "scene.hpp"
using namespace deuce;

namespace {

/// The ground is z = 0 and the air is z < 0. The camera has no perspective, so the rule makes its own.
struct DepthBounce {
    double gravity = 10;
    double rebound = -0.5;
    double eyeDistance = 100;
    double z = 0;
    double velocity = -10;

    void update(Node ball, const Tick& tick) {
        velocity += gravity * tick.dt;
        z += velocity * tick.dt;
        if (z >= 0) {
            z = 0;
            velocity *= rebound;
        }
        ball.setPosition({0, 0, z});
        ball.setScale(glm::vec3(static_cast<float>(eyeDistance / (z + eyeDistance))));
    }
};

} // namespace

Scene topDown() {
    Scene scene;
    scene.setBackground({0.2F, 0.55F, 0.25F});
    scene.camera().setLens({.orthographicHeight = 400});
    scene.camera().setPosition({0, 0, -200});
    const Material yellow{.color = {1, 0.9F, 0.1F}, .lit = false};
    scene.root().add<Sphere>("ball", {.radius = 60, .material = yellow}).attach(DepthBounce{});
    return scene;
}
