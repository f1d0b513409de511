#include <deuce/core.hpp>
#include <deuce/mechanics.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace deuce::test {

TEST(MechanicsManual, APendulumPassesAGateAtItsLowestPoint) {
    double passed = 0;
    Scene scene;
    const Group hook = scene.root().add<Group>("hook");
    hook.setPosition({0, 2, 0});
    const Sphere bob = scene.root().add<Sphere>("bob", {.radius = 0.1});
    bob.setPosition({1, 2, 0});
    bob.attach(Bounce{});
    bob.attach(Rope{.to = hook});

    const auto gate = scene.root().add<Plane3D>("gate", {.width = 4, .height = 4, .alignment = Alignment::YZ});
    gate.setPosition({-0.1, 1, 0});
    gate.attach(Trigger{}).onEnter([&](const Trigger::Crossing& crossing) { passed = crossing.time; });

    scene.advance(std::chrono::seconds(1));
    EXPECT_NEAR(passed, 1.8540746773 / std::sqrt(9.81), 1e-6);
}

TEST(MechanicsManual, AMagnetPullsABallToItself) {
    Scene scene;
    const auto bounce = scene.root().add<Sphere>().attach(Bounce{});
    const glm::dvec3 magnet(0, 3, 0);
    bounce.setForce([magnet](glm::dvec3 position, glm::dvec3 velocity, double /*time*/) {
        return 20.0 * (magnet - position) - 4.0 * velocity;
    });

    scene.advance(std::chrono::seconds(10));
    EXPECT_NEAR(bounce.position().y, 3 - 9.81 / 20, 1e-6);
}

} // namespace deuce::test
