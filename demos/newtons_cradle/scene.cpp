#include "scene.hpp"

using namespace deuce;

Scene newtonsCradle() {
    Scene scene;
    scene.setBackground({0.87F, 0.89F, 0.92F});
    scene.camera().setPosition({0.8, 2.2, -5.2});
    scene.camera().attach(Orbit{});
    const Group root = scene.root();

    const Material wood{.color = {0.62F, 0.42F, 0.25F}};
    const auto base = root.add<Box>("base", {.width = 6.6, .height = 0.2, .depth = 1.4, .material = wood});
    base.setPosition({0, -0.1, 0});
    base.attach(Collider{});
    for (const double side : {-3, 3}) {
        const auto stop = root.add<Box>({.width = 0.25, .height = 0.6, .depth = 1, .material = wood});
        stop.setPosition({side, 0.3, 0});
        stop.attach(Collider{});
    }

    const Material steel{.color = {0.5F, 0.53F, 0.58F}, .specular = 1, .gloss = 90, .reflection = 0.15};
    std::vector<Attached<Bounce>> balls;
    for (const char* name : {"ball", "second", "third", "fourth", "last"}) {
        const auto ball = root.add<Sphere>(name, {.radius = 0.25, .material = steel});
        balls.push_back(ball.attach(Bounce{.restitution = 1, .friction = 0, .rollingResistance = 0}));
    }

    // The balls touch, yet as many leave the row as strike it.
    auto start = [balls, striking = 0]() mutable {
        striking = striking % 3 + 1;
        for (int place = 0; place < 5; ++place) {
            balls[place].node().setPosition({0.5 * place - (place < striking ? 2.5 : 1), 0.25, 0});
            balls[place].setVelocity({place < striking ? 3 : 0, 0, 0});
        }
    };
    start();
    scene.onKey(Key::Space, "strike with one more ball", start);
    return scene;
}
