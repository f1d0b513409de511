#include "scene.hpp"
using namespace deuce;

namespace {

/// The velocity follows the clock but the move is made once a tick, so a higher tick rate means stronger gravity.
struct TimerBounce {
    double y = 20; // Down from the top of the stage.
    double launchTime = 0;
    double launchVelocity = 0;

    void update(Node ball, const Tick& tick) {
        const double time = tick.time * 10; // In tenths of a second.
        const double velocity = 2 * (time - launchTime) + launchVelocity;
        y += velocity / 5;
        if (y > 300) {
            y = 300;
            launchTime = time;
            launchVelocity = velocity * -0.82;
        }
        ball.setPosition({150, -y, 0});
    }
};

} // namespace

Scene gravityTimer() {
    Scene scene;
    scene.camera().setLens({.orthographicHeight = 400});
    scene.camera().setPosition({150, -200, -100});
    scene.root().add<Line3D>("floor", {.points = {{-1000, -315, 0}, {1300, -315, 0}}});
    const Sphere ball =
        scene.root().add<Sphere>("ball", {.radius = 15, .material = {.color = {1, 0, 0}, .lit = false}});
    ball.setPosition({150, -20, 0});
    ball.attach(TimerBounce{});
    return scene;
}
