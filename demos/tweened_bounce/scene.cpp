#include "scene.hpp"
#include "tennis_court/scene.hpp"

#include <algorithm>
#include <cmath>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

void fadingCosine(Node ball, double share) {
    const double t = 7 * share;
    const double height = share < 1 ? std::min(120.0, std::abs(180 * std::cos(3 * t) / (1 + 3 * t))) : 0;
    ball.setPosition({0, 20 + height, 0});
}

} // namespace

Scene tweenedBounce() {
    Scene scene = quietCourt();
    scene.onKey(Key::Space, "bounce the ball", [ball = scene.get("ball")] {
        if (const auto earlier = ball.behaviour<Tween>()) earlier->detach();
        ball.setPosition({0, 140, 0});
        ball.attach(Tween{}.animate(fadingCosine, 7s));
    });
    return scene;
}
