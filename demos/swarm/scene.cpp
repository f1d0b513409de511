#include "scene.hpp"

#include <cmath>
using namespace deuce;

Scene swarm() {
    Scene scene;
    scene.setBackground({0.02, 0.03, 0.08});
    scene.setShadows(false);
    scene.camera().setPosition({0, 55, -100});
    scene.camera().attach(Orbit{.target = {0, -12, 0}});
    const Bitmap felt = Bitmap::load("ball.png");
    for (int index = 0; index < 100'000; ++index) {
        const auto luck = [index](double prime) { return std::fmod(index * std::sqrt(prime), 1); };
        const double out = 80 * luck(2) + 1;
        const double start = index % 3 * 2.094 + out / 14 + 12 * std::pow(luck(3) - 0.5, 3) + 0.3 * luck(13);
        const double lift = (luck(5) - 0.5) * (3 + 16 * std::exp(-out * out / 200));
        const Color tint{1, static_cast<float>(1 - out / 100 * luck(7)), 1};
        const auto ball = scene.root().add<Sphere>(
            {.radius = 0.1 + std::pow(luck(11), 400), .material = {.bitmap = felt, .color = tint}});
        const auto fly = [=](Node node, const Tick& tick) {
            const double angle = start - 0.2 * tick.time;
            node.setPosition({out * std::cos(angle), lift, out * std::sin(angle)});
        };
        fly(ball, {});
        ball.attach(fly);
    }
    return scene;
}
