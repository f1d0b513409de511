#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

struct Following : testing::Test {
    void driveAlongX() const {
        car.attach([](Node node, const Tick& tick) { node.setPosition({tick.time, 0, 0}); });
    }

    Scene scene;
    Box car = scene.root().add<Box>("car");
};

TEST_F(Following, TheSpringIsCriticallyDampedAtAnyTickRate) {
    scene.camera().attach(Follow{.target = car, .offset = {0, 0, -5}, .lag = 1});
    for (const int hertz : {1, 60, 240}) {
        scene.setTickRate(hertz);
        scene.camera().setPosition({10, 0, -5});
        (*scene.camera().behaviour<Follow>())->velocity = {};
        scene.advance(1s);
        EXPECT_NEAR(scene.camera().position().x, 10 * 3 * std::exp(-2), 1e-4);
    }
}

TEST_F(Following, TrailsASteadyTargetByItsLagAndKeepsItInTheMiddle) {
    scene.camera().attach(Follow{.target = car, .lag = 0.5});
    driveAlongX();
    scene.advance(10s);
    EXPECT_TRUE(near(scene.camera().position(), {9.5, 2, -5}, 0.01));
    EXPECT_LT(glm::distance(*scene.camera().project(car.position(), {640, 480}), {320, 240}), 0.01);
}

TEST_F(Following, AChaseCameraTurnsWithItsTargetUnderAnyParent) {
    const Group rig = scene.root().add<Group>();
    rig.setScale({2, 2, 2});
    rig.rotateZ(30);
    const Camera3D camera = rig.add<Camera3D>();
    camera.attach(Follow{.target = car, .lag = 0, .turnsWithTarget = true});
    car.rotateY(90);
    scene.advance(0.1s);
    EXPECT_TRUE(near(camera.worldPosition(), {-5, 2, 0}));
    car.remove();
    scene.advance(0.1s);
    EXPECT_TRUE(near(camera.worldPosition(), {-5, 2, 0}));
}

TEST_F(Following, RefusesATargetThatItCannotReach) {
    const Scene other;
    EXPECT_TRUE(refuses([&] { car.attach(Follow{}); }, {"Follow", "/car", "target"}));
    EXPECT_TRUE(refuses([&] { car.attach(Follow{other.root()}); }, {"same scene"}));
    EXPECT_TRUE(refuses([&] { scene.root().attach(Follow{car}); }, {"/car", "moves with"}));
    EXPECT_TRUE(refuses([&] { scene.camera().attach(Follow{.target = car, .lag = -1}); }, {"lag"}));
}

TEST_F(Following, ATrailHoldsTheLatestSecondsInWorldSpace) {
    driveAlongX();
    const Group aerial = car.add<Group>();
    aerial.setPosition({0, 1, 0});
    const auto trail = aerial.attach(Trail{.seconds = 1});
    scene.advance(3s);
    EXPECT_EQ(trail->points().size(), 61);
    EXPECT_TRUE(near(trail->points().front(), {2, 1, 0}));
    EXPECT_TRUE(near(trail->points().back(), {3, 1, 0}));
    EXPECT_EQ(scene.root().children().size(), 1);
}

TEST_F(Following, ALongTrailKeepsABoundedNumberOfPoints) {
    driveAlongX();
    const auto trail = car.attach(Trail{.seconds = 40});
    scene.advance(45s);
    EXPECT_LE(trail->points().size(), 1026);
    EXPECT_NEAR(trail->points().front().x, 5, 0.1);
    EXPECT_EQ(trail->points().back().x, 45);
}

TEST_F(Following, ATrailStartsAfreshAfterAJump) {
    car.attach([](Node node, const Tick&) { node.setPosition(node.position() + glm::vec3(1, 0, 0)); });
    const auto trail = car.attach(Trail{});
    scene.advance(1s);
    car.setPosition({0, 50, 0});
    scene.advance(0.05s);
    EXPECT_EQ(trail->points(), (std::vector<glm::vec3>{{0, 50, 0}, {1, 50, 0}, {2, 50, 0}, {3, 50, 0}}));
    scene.root().setPosition({0, 0, 9});
    scene.advance(1.0s / 60);
    EXPECT_EQ(trail->points(), (std::vector<glm::vec3>{{3, 50, 9}, {4, 50, 9}}));
}

TEST_F(Following, ATrailIsUnbrokenThroughBouncesAndUnderATurningParent) {
    car.attach(Collider{});
    const Sphere ball = scene.root().add<Sphere>({0.1});
    ball.setPosition({0, 2, 0});
    ball.attach(Bounce{.spin = {0, 5, 0}});
    const Group moon = ball.add<Group>();
    moon.setPosition({1, 0, 0});
    const auto trail = moon.attach(Trail{.seconds = 10});
    scene.advance(8s);
    EXPECT_EQ(trail->points().size(), 481);
}

TEST_F(Following, ATrailIsNotPicked) {
    driveAlongX();
    car.attach(Trail{.seconds = 10, .width = 20});
    scene.advance(3s);
    EXPECT_FALSE(scene.pick(*scene.camera().project({1, 0, 0}, {200, 200}), {200, 200}));
    EXPECT_TRUE(refuses([&] { car.attach(Trail{.seconds = 0}); }, {"Trail", "seconds"}));
}

} // namespace
} // namespace deuce::test
