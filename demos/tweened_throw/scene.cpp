#include "scene.hpp"
#include "tennis_court/scene.hpp"

using namespace deuce;
using namespace std::chrono_literals;

namespace {

void flyOut(Node ball, double share) {
    ball.setPosition({200 - 390 * share, 100 - 80 * eased(Ease::OutBounce, share), 0});
    ball.rotateX(-15);
    ball.rotateZ(-15);
}

void rollBack(Node ball, double share) {
    ball.setPosition({-190 + 390 * share, 20, 0});
    ball.rotateZ(15);
    ball.rotateX(15);
}

} // namespace

Scene tweenedThrow() {
    Scene scene = quietCourt();
    const Node ball = scene.get("ball");
    ball.setPosition({200, 100, 0});
    ball.setRotation(glm::angleAxis(glm::radians(-90.0F), glm::vec3(0, 1, 0)));
    scene.onKey(Key::Space, "throw the ball", [ball] {
        if (const auto earlier = ball.behaviour<Tween>()) earlier->detach();
        ball.setPosition({200, 100, 0});
        ball.attach(Tween{}.animate(flyOut, 2s).animate(rollBack, 2s));
    });
    return scene;
}
