#include <deuce/deuce.hpp>
using namespace deuce;

Scene dropABall() {
    Scene scene;
    scene.camera().setPosition({0, 1, -4});
    const Group root = scene.root();
    root.add<Plane3D>("floor", {.width = 6, .height = 4, .alignment = Alignment::ZX}).attach(Collider{});
    const Sphere ball = root.add<Sphere>("ball", {.radius = 0.5, .material = {.bitmap = Bitmap::load("ball.png")}});
    ball.setPosition({0, 2, 0});
    ball.attach(Bounce{.restitution = 0.75});
    return scene;
}

int main(int argc, char** argv) { return run(dropABall, argc, argv, {.title = "Drop a ball"}); }
