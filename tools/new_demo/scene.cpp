#include "scene.hpp"
using namespace deuce;

Scene myDemoScene() {
    Scene scene;
    scene.camera().setPosition({0, 2, -4.5});
    scene.camera().lookAt({0, 0.8, 0});

    // Pictures are looked for in the working directory, and then in assets/.
    const Material clay{.bitmap = Bitmap::load("court.png")};
    const Material felt{.bitmap = Bitmap::load("ball.png")};
    const Group root = scene.root();
    root.add<Plane3D>("floor", {.width = 7, .height = 4, .alignment = Alignment::ZX, .material = clay})
        .attach(Collider{});
    const Sphere ball = root.add<Sphere>("ball", {.radius = 0.2, .material = felt});
    ball.setPosition({0, 2, 0});
    const auto bounce = ball.attach(Bounce{.restitution = 0.75});

    scene.onKey(Key::Space, "toss the ball", [bounce] { bounce.setVelocity({0, 6, 0}); });
    return scene;
}
