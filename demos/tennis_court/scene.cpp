#include "scene.hpp"
using namespace deuce;

Scene quietCourt() {
    Scene scene;
    const Camera3D camera = scene.camera();
    camera.setPosition({0, 150, -300});
    camera.lookAt({0, 0, 0});
    scene.onKeyRepeat(Key::PageUp, "move in", [=] { camera.setPosition(camera.position() + glm::vec3(0, 0, 5)); });
    scene.onKeyRepeat(Key::PageDown, "move out", [=] { camera.setPosition(camera.position() - glm::vec3(0, 0, 5)); });

    const Material clay{.bitmap = Bitmap::load("court.png"), .twoSided = true};
    const Plane3D::Options court{
        .width = 530, .height = 300, .alignment = Alignment::ZX, .segmentsW = 20, .segmentsH = 20, .material = clay};
    scene.root().add<Plane3D>("court", court);

    const Material banner{.bitmap = Bitmap::load("poster.png"), .twoSided = true};
    const Plane3D::Options board{
        .width = 40, .height = 160, .alignment = Alignment::YZ, .segmentsW = 20, .segmentsH = 20, .material = banner};
    const Plane3D poster = scene.root().add<Plane3D>("poster", board);
    poster.setPosition({-200, 22, 0});
    poster.rotateZ(195);

    const Material felt{.bitmap = Bitmap::load("ball.png"), .twoSided = true};
    const Sphere ball = scene.root().add<Sphere>("ball", {.radius = 20, .material = felt});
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
