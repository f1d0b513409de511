#include <deuce/core.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace deuce::test {

TEST(PhysicsManual, TheBallLandsAtItsFreeFallSpeedAndComesToRest) {
    double hardest = 0;
    Scene scene;
    scene.root().add<Plane3D>("floor", {.width = 6, .height = 4, .alignment = Alignment::ZX}).attach(Collider{});
    const Sphere ball = scene.root().add<Sphere>("ball", {.radius = 0.2});
    ball.setPosition({0, 2, 0});
    const auto bounce = ball.attach(Bounce{.restitution = 0.75});

    bounce.onImpact([&](const Impact& impact) { hardest = std::max(hardest, impact.speed); });
    scene.onKey(Key::Space, "toss the ball", [bounce] { bounce.setVelocity({0, 6, 0}); });

    scene.advance(std::chrono::seconds(10));
    EXPECT_NEAR(hardest, std::sqrt(2 * 9.81 * 1.8), 1e-6);
    EXPECT_TRUE(bounce.atRest());
}

} // namespace deuce::test
