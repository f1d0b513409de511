#include "scene.hpp"
using namespace deuce;

Scene quietCourt() {
    Scene scene;
    const Camera3D camera = scene.camera();
    camera.setPosition({0, 150, -300});
    camera.lookAt({0, 0, 0});
    scene.onKeyRepeat(Key::PageUp, "move in", [=] { camera.setPosition(camera.position() + glm::vec3(0, 0, 5)); });
    scene.onKeyRepeat(Key::PageDown, "move out", [=] { camera.setPosition(camera.position() - glm::vec3(0, 0, 5)); });
    const auto picture = [](const char* file) { return Material{.bitmap = Bitmap::load(file), .twoSided = true}; };
    scene.root().add<Plane3D>("court", {530, 300, Alignment::ZX, 20, 20, picture("court.png")});
    const auto poster = scene.root().add<Plane3D>("poster", {40, 160, Alignment::YZ, 20, 20, picture("poster.png")});
    poster.setPosition({-200, 22, 0});
    poster.rotateZ(195);
    const auto ball = scene.root().add<Sphere>("ball", {.radius = 20, .material = picture("ball.png")});
    ball.setPosition({0, 20, 0});
    ball.rotateY(-110);
    return scene;
}

Scene tennisCourt() {
    Scene scene = quietCourt();
    const auto bounce = scene.get("ball").attach(StepBounce{});
    scene.onKey(Key::Control, "throw the ball", [bounce] {
        bounce.node().setPosition({0, 150, 0});
        bounce->launch(-10);
    });
    return scene;
}
