#include "scene.hpp"
using namespace deuce;

namespace {

constexpr int floorY = 280;

/// It loses height because rising costs more speed than falling gains.
struct AppletBounce {
    int y = 0; // The ball's top, down from the top of the stage.
    double speed = 1;
    bool rising = false;

    void update(Node ball, const Tick& /*tick*/) {
        y += static_cast<int>(rising ? -speed : speed);
        speed += rising ? -1.2 : 0.9;
        if (!rising && y > floorY - 5) {
            rising = true;
        } else if (y < 0 || speed <= 0) {
            rising = false;
        }
        ball.setPosition({40, -y, 0});
    }
};

} // namespace

Scene gravityApplet() {
    Scene scene;
    scene.setTickRate(1000.0 / 30);
    scene.setBackground({1, 1, 0});
    scene.camera().setLens({.orthographicHeight = 300});
    scene.camera().setPosition({100, -150, -100});
    const Material blue{.color = {0, 0, 1}, .lit = false};
    scene.root().add<Line3D>(
        "floor", {.points = {{-1000, -floorY - 0.5, 0}, {1200, -floorY - 0.5, 0}}, .width = 1, .material = blue});

    // The applet places its ball by the top left corner of the box round it.
    const Group ball = scene.root().add<Group>("ball");
    ball.add<Sphere>({.radius = 5, .material = blue}).setPosition({5, -5, 0});
    ball.setPosition({40, 0, 0});
    const auto bounce = ball.attach(AppletBounce{});
    scene.onKey(Key::Enter, "drop the ball again", [bounce] {
        bounce->y = 0;
        bounce->speed = 1;
        bounce.node().setPosition({40, 0, 0});
    });
    return scene;
}
