#include "scene.hpp"
#include "tennis_court/scene.hpp"

using namespace deuce;

namespace {

/// The tennis court's rule without its stop, so the ball spins and trembles for ever.
struct PosterThrow {
    StepBounce fall{};
    double velocityX = 0;
    bool thrown = false;

    void update(Node ball, const Tick& tick) {
        if (!thrown) return;
        fall.active = true;
        fall.update(ball, tick);
        velocityX *= ball.position().x < -180 ? -0.7 : 0.98;
        ball.setPosition(ball.position() + glm::vec3(velocityX, 0, 0));
        ball.rotateZ(15);
    }
};

} // namespace

Scene posterThrow() {
    Scene scene = quietCourt();
    const Node ball = scene.get("ball");
    ball.setPosition({200, 100, 0});
    ball.setRotation(glm::angleAxis(glm::radians(-90.0F), glm::vec3(0, 1, 0)));
    scene.onKey(Key::Space, "throw the ball", [ball, rule = ball.attach(PosterThrow{})] {
        ball.setPosition({ball.position().x, 150, 0});
        *rule = {.fall = {.velocity = -10}, .velocityX = -10, .thrown = true};
    });
    return scene;
}
