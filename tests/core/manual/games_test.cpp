// The code of the manual's pages on input, games and lessons.

#include "core/manual/breakout.hpp"
#include "core/manual/lesson.hpp"
#include "support/expect.hpp"

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(ManualGame, APaddleThatFollowsTheBallBreaksBricks) {
    Scene scene = breakout();
    const Size view{960, 540};
    for (int tick = 0; tick < 30 * 60; ++tick) {
        const glm::vec3 aim = scene.get("ball").position() + glm::vec3(0.7, 0, 0);
        scene.post(MouseMove{scene.camera().project(aim, view).value(), view});
        scene.advance(1.0s / 60);
    }
    EXPECT_LT(scene.get("bricks").children().size(), 15);
}

TEST(ManualLesson, TheFirstThudIsAtTheTimeOfTheFall) {
    Scene scene = lesson();
    scene.advance(4s);
    EXPECT_NEAR(Sound::load("bounce.wav").timesPlayed(scene).at(0), std::sqrt(2 * 4 / 9.81), 1e-6);
    EXPECT_TRUE(scene.get("caption").as<Text>().text().starts_with("Each bounce"));
}

TEST(ManualInput, AClickOnTheGroundAndADragAlongIt) {
    Scene scene;
    scene.camera().setPosition({0, 5, -5});
    scene.camera().lookAt({0, 0, 0});
    const Box puck = scene.root().add<Box>();
    const Group marker = scene.root().add<Group>();

    scene.onMouseDown([=](const Scene::Pointer& pointer) {
        const auto ground = pointer.ray.onPlane({0, 0, 0}, {0, 1, 0});
        if (ground && pointer.button == MouseButton::Right) marker.setWorldPosition(*ground);
    });
    puck.onDrag({0, 1, 0}, [=](const Drag& drag) { puck.setWorldPosition(puck.worldPosition() + drag.delta); });

    const Size view{640, 480};
    scene.post(MouseDown{scene.camera().project({3, 0, 2}, view).value(), view, MouseButton::Right});
    scene.post(MouseDown{{320, 240}, view});
    scene.post(MouseUp{{320, 100}, view});
    scene.advance(0.1s);
    EXPECT_TRUE(near(marker.position(), {3, 0, 2}, 1e-4));
    EXPECT_NEAR(puck.position().y, 0, 1e-5);
    EXPECT_GT(puck.position().z, 2);
}

TEST(ManualInput, ASteppedSliderAndAButton) {
    Scene scene;
    const Sphere ball = scene.root().add<Sphere>();

    scene.slider("radius", {.min = 0.5, .max = 3, .value = 1, .step = 0.5},
                 [=](double radius) { ball.setRadius(radius); });
    scene.button("Lift", [=] { ball.setPosition({0, 2, 0}); });
    scene.plot("height", [=] { return ball.position().y; });
    scene.setPanel({.anchor = TextAnchor::BottomLeft, .folded = true});

    scene.setSliderValue("radius", 1.9);
    scene.pressButton("Lift");
    EXPECT_TRUE(near(ball.worldBounds().max, {2, 4, 2}));
}

TEST(ManualTrail, ANodeThatStartsPosedLeavesNoStreakFromTheOrigin) {
    Scene scene;
    const Sphere moon = scene.root().add<Sphere>();

    const auto placeAt = [](double time) { return 50 * glm::dvec3(std::cos(time), 0, std::sin(time)); };
    moon.setPosition(placeAt(0));
    moon.attach([=](Node self, const Tick& tick) { self.setPosition(placeAt(tick.time)); });
    const auto trail = moon.attach(Trail{});

    scene.advance(1s);
    ASSERT_EQ(trail->points().size(), 61);
    for (const glm::vec3 point : trail->points()) EXPECT_NEAR(glm::length(point), 50, 1e-4);
}

} // namespace
} // namespace deuce::test
