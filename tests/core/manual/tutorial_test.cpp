// The code of docs/tutorial.md, docs/scenes.md, docs/materials.md and docs/testing.md.

#include "support/expect.hpp"
#include "tennis_court/scene.hpp"

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

Scene courtOfTheTutorial() {
    Scene scene;
    const Camera3D camera = scene.camera();
    camera.setPosition({0, 150, -300});
    camera.lookAt({0, 0, 0});

    const Group root = scene.root();
    const Material clay{.bitmap = Bitmap::load("court.png"), .twoSided = true};
    root.add<Plane3D>("court", {.width = 530, .height = 300, .alignment = Alignment::ZX, .material = clay});

    const Material banner{.bitmap = Bitmap::load("poster.png"), .twoSided = true};
    const Plane3D poster =
        root.add<Plane3D>("poster", {.width = 40, .height = 160, .alignment = Alignment::YZ, .material = banner});
    poster.setPosition({-200, 22, 0});
    poster.rotateZ(195);

    const Material felt{.bitmap = Bitmap::load("ball.png"), .twoSided = true};
    const Sphere ball = root.add<Sphere>("ball", {.radius = 20, .material = felt});
    ball.setPosition({0, 20, 0});
    ball.rotateY(-110);

    const auto bounce = ball.attach(StepBounce{});
    scene.onKey(Key::Control, "throw the ball", [ball, bounce] {
        ball.setPosition({0, 150, 0});
        bounce->launch(-10);
    });

    const glm::vec3 step{0, 0, 5};
    scene.onKeyRepeat(Key::PageUp, "move in", [=] { camera.setPosition(camera.position() + step); });
    scene.onKeyRepeat(Key::PageDown, "move out", [=] { camera.setPosition(camera.position() - step); });
    return scene;
}

TEST(Manual, TheTutorialBuildsTheTennisCourt) {
    std::array scenes{courtOfTheTutorial(), tennisCourt()};
    for (Scene& scene : scenes) {
        scene.post(KeyDown{Key::Control});
        scene.post(KeyDown{Key::PageUp});
        scene.advance(1s);
    }
    for (const char* name : {"court", "poster", "ball", "camera"}) {
        EXPECT_EQ(scenes[0].get(name).worldTransform(), scenes[1].get(name).worldTransform()) << name;
    }
}

TEST(Manual, TheTutorialsLastStepComesToTrueRest) {
    Scene scene = quietCourt();
    const Node ball = scene.get("ball");

    scene.attach(Physics{.gravity = {0, -1800, 0}});
    scene.get("court").attach(Collider{});
    const auto bounce = ball.attach(Bounce{.restitution = 0.7});
    scene.onKey(Key::Control, "throw the ball", [ball, bounce] {
        ball.setPosition({0, 150, 0});
        bounce.setVelocity({0, -600, 0});
    });

    scene.post(KeyDown{Key::Control});
    scene.advance(5s);
    EXPECT_TRUE(bounce.atRest());
    EXPECT_NEAR(ball.position().y, 20, 1e-5);
}

TEST(Manual, AThrownBallLandsInView) {
    Scene scene = tennisCourt();
    scene.post(KeyDown{Key::Control});
    scene.advance(3s);

    const Node ball = scene.get("ball");
    EXPECT_NEAR(ball.position().y, 20.871, 1e-3);
    const glm::vec2 pixel = scene.camera().project(ball.worldPosition(), {600, 300}).value();
    EXPECT_EQ(scene.pick(pixel, {600, 300}).value().node, ball);
}

TEST(Manual, AMoonRidesOnItsGroup) {
    Scene scene;

    const Group orbit = scene.root().add<Group>("orbit");
    const Sphere moon = orbit.add<Sphere>("moon", {.radius = 0.2});
    moon.setPosition({2, 0, 0});
    orbit.attach([](Node node, const Tick& tick) { node.rotateY(90 * tick.dt); });

    scene.advance(1s);
    EXPECT_TRUE(near(moon.worldPosition(), {0, 0, -2}));
}

TEST(Manual, ALampLightsAGlossyBall) {
    Scene scene;

    const Material lacquer{.color = {0.8, 0.1, 0.1}, .specular = 0.6, .gloss = 80};
    const Sphere ball = scene.root().add<Sphere>({.material = lacquer});
    scene.root().add<PointLight>({.color = {1, 0.9, 0.7}, .range = 20}).setPosition({2, 3, -2});
    scene.setAmbient({0.2, 0.2, 0.3});
    scene.setFog(Fog{.color = {1, 1, 1}, .start = 10, .end = 40});

    EXPECT_EQ(ball.material(), lacquer);
}

} // namespace
} // namespace deuce::test
