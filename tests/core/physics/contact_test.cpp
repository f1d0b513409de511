#include "rig.hpp"

#include <cmath>

namespace deuce::test {
namespace {

double energyOf(const Attached<Bounce>& ball, double radius) {
    return (dot(ball.velocity(), ball.velocity()) + 0.4 * radius * radius * dot(ball.spin(), ball.spin())) / 2 +
           gravity * ball.position().y;
}

/// Whether the scene that `build` makes leaves its ball in the same place at every tick rate.
testing::AssertionResult sameAtAnyRate(double seconds, double tolerance,
                                       const std::function<Attached<Bounce>(Rig&)>& build) {
    std::optional<glm::dvec3> first;
    for (const double tickRate : tickRates) {
        Rig rig(tickRate);
        const auto ball = build(rig);
        rig.run(seconds);
        if (!first) first = ball.position();
        if (auto same = near(ball.position(), *first, tolerance); !same) return same << " at " << tickRate;
    }
    return testing::AssertionSuccess();
}

} // namespace

TEST(LastingContact, AFrictionlessBallLeavesADomeAtTwoThirdsOfItsHeight) {
    for (const double tickRate : tickRates) {
        for (const bool cylinder : {false, true}) {
            Rig rig(tickRate);
            if (cylinder) rig.fixed<Cylinder>({.radius = 0.75, .height = 4}).rotateX(90);
            if (!cylinder) rig.fixed<Sphere>({.radius = 0.75});
            const auto ball =
                rig.ball(0.25, {0, 1, 0}, {.velocity = {0.125, 0, 0}, .friction = 0, .rollingResistance = 0});
            rig.run(2);
            const double cosine = (2 + 0.125 * 0.125 / gravity) / 3;
            EXPECT_NEAR(ball.velocity().x, std::sqrt(gravity * cosine) * cosine, 1e-7);
            EXPECT_NEAR(energyOf(ball, 0.25), gravity + 0.125 * 0.125 / 2, 1e-7);
        }
    }
}

TEST(LastingContact, ABallSlidesDownASlopeThatIsTooSlipperyToRollOn) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {6, -8, 0}});
    rig.floor();
    const auto ball = rig.ball(0.25, {0, 0.25, 0}, {.friction = 0.1});
    rig.run(2);
    EXPECT_TRUE(near(ball.position(), {(6 - 0.8) * 2, 0.25, 0}, 1e-9));
    EXPECT_TRUE(near(ball.spin(), {0, 0, -0.8 / 0.4 / 0.25 * 2}, 1e-9));
}

TEST(LastingContact, RollingResistanceHoldsABallOnAGentleSlopeAlone) {
    for (const double slope : {0.019, 0.021}) {
        Rig rig;
        rig.scene.attach(Physics{.gravity = {10 * slope, -10, 0}});
        rig.floor();
        const auto ball = rig.ball(0.25, {0, 0.25, 0});
        rig.run(2);
        EXPECT_EQ(ball.atRest(), slope < 0.02);
        EXPECT_NEAR(ball.position().x, std::max(10 * (slope - 0.02), 0.0) / 1.4 * 2, 1e-9);
    }
}

TEST(LastingContact, ABallRollsUpASlopeAndBackDown) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {-2.6, -10, 0}});
    rig.floor();
    const auto ball = rig.ball(0.25, {0, 0.25, 0}, {.velocity = {2, 0, 0}, .spin = {0, 0, -8}});
    rig.run(2);
    EXPECT_NEAR(ball.position().x, 1 - 2.4 / 1.4 / 2, 1e-9);
}

TEST(LastingContact, DragSlowsARollingBall) {
    Rig rig;
    rig.scene.attach(Physics{.airDensity = 2});
    rig.floor();
    const auto ball =
        rig.ball(0.25, {0, 0.25, 0}, {.velocity = {4, 0, 0}, .spin = {0, 0, -16}, .rollingResistance = 0, .lift = 0});
    rig.run(3);
    const double braking = glm::radians(180.0) * 0.25 * 0.25 * 0.5 / 1.4;
    EXPECT_NEAR(ball.position().x, std::log(1 + braking * 4 * 3) / braking, 1e-8);
}

TEST(LastingContact, ASpinningTopWindsDown) {
    Rig rig;
    rig.floor();
    const auto ball = rig.ball(0.25, {0, 0.25, 0}, {.spin = {0, 20, 0}});
    rig.run(1);
    EXPECT_FALSE(ball.atRest());
    rig.run(5);
    EXPECT_TRUE(ball.atRest());
    EXPECT_EQ(ball.position(), glm::dvec3(0, 0.25, 0));
}

TEST(LastingContact, CurvedPathsAreTheSameAtAnyTickRate) {
    EXPECT_TRUE(sameAtAnyRate(3, 1e-7, [](Rig& rig) {
        rig.floor().rotateZ(10);
        return rig.ball(0.125, {0, 0.5, 0},
                        {.velocity = {2, 0, 1}, .spin = {40, 0, 9}, .restitution = 0.3, .friction = 0.1});
    }));
    EXPECT_TRUE(sameAtAnyRate(2, 1e-6, [](Rig& rig) {
        rig.fixed<Box>({2, 2, 2});
        return rig.ball(0.125, {0.9, 1.125, 0.5},
                        {.velocity = {0.3, 0, 0.4}, .spin = {0, 7, 0}, .rollingResistance = 0});
    }));
    EXPECT_TRUE(sameAtAnyRate(2, 1e-6, [](Rig& rig) {
        rig.fixed<Cylinder>({.radius = 1, .height = 2});
        return rig.ball(0.125, {0.7, 1.125, 0.5}, {.velocity = {0.1, 0, 0.5}});
    }));
    EXPECT_TRUE(sameAtAnyRate(4, 1e-6, [](Rig& rig) {
        rig.floor();
        rig.fixed<Box>({1, 2, 9}, {2, 1, 0});
        return rig.ball(0.125, {0, 0.125, 0}, {.velocity = {3, 0, 1}});
    }));
}

TEST(LastingContact, ABallCirclesOnATurntableAtTwoSeventhsOfItsRate) {
    Rig rig;
    rig.fixed<Cylinder>({.radius = 8, .height = 1}, {0, -0.5, 0}).attach([](Node table, const Tick& tick) {
        table.setRotation(glm::angleAxis(static_cast<float>(3.5 * tick.time), glm::vec3(0, 1, 0)));
    });
    const auto ball = rig.ball(0.25, {0, 0.25, 0}, {.velocity = {1, 0, 0}, .spin = {0, 0, -4}, .rollingResistance = 0});
    rig.run(2);
    EXPECT_TRUE(near(ball.position(), {std::sin(2.0), 0.25, std::cos(2.0) - 1}, 1e-4));
}

TEST(LastingContact, ALiftCarriesABallWithoutTossingIt) {
    Rig rig;
    const Node lift = rig.floor();
    lift.attach([](Node node, const Tick& tick) { node.setPosition({0, 1 - std::cos(2 * tick.time), 0}); });
    const auto ball = rig.ball(0.25, {0, 0.25, 0});
    std::vector<Impact> impacts;
    record(ball, impacts);
    for (int tick = 0; tick < 400; ++tick) {
        rig.tick();
        ASSERT_NEAR(ball.position().y, lift.position().y + 0.25, 1e-3);
    }
    EXPECT_TRUE(impacts.empty());
}

TEST(MultiContact, ABallRunsDownAGrooveAsTheClosedFormSays) {
    for (const double tickRate : tickRates) {
        for (const double friction : {0.0, 0.8}) {
            Rig rig(tickRate);
            rig.scene.attach(Physics{.gravity = {-7, -7, 1}});
            rig.floor();
            rig.fixed<Plane3D>({9, 99, Alignment::YZ});
            const auto ball = rig.ball(0.25, {0.25, 0.25, 0}, {.friction = friction, .rollingResistance = 0});
            rig.run(2);
            // It rolls on a radius of r / sqrt(2), which doubles its inertia.
            EXPECT_TRUE(near(ball.position(), {0.25, 0.25, friction == 0 ? 2 : 2 / 1.8}, 1e-7)) << friction;
        }
    }
}

TEST(MultiContact, ABallComesToRestInAVee) {
    for (const double angle : {10, 45, 80}) {
        for (const double friction : {0.0, 0.5}) {
            Rig rig;
            rig.floor().rotateZ(angle);
            rig.floor().rotateZ(-angle);
            const auto ball = rig.ball(0.25, {0.1, 3, 0}, {.friction = friction});
            rig.run(200);
            EXPECT_TRUE(ball.atRest()) << angle << " degrees, friction " << friction;
            EXPECT_TRUE(near(ball.position(), {0, 0.25 / std::cos(glm::radians(angle)), 0}, 1e-5)) << angle;
        }
    }
}

TEST(MultiContact, ADeadBallThatRollsIntoAWallStopsThere) {
    Rig rig;
    rig.floor();
    rig.fixed<Box>({1, 2, 9}, {1.5, 1, 0});
    const auto ball =
        rig.ball(0.25, {0, 0.25, 0}, {.velocity = {2, 0, 0}, .spin = {0, 0, -8}, .restitution = 0, .friction = 0.1});
    rig.run(5);
    EXPECT_TRUE(ball.atRest());
    EXPECT_TRUE(near(ball.position(), {0.75, 0.25, 0}, 1e-5));
}

TEST(MultiContact, ALosslessBallWithNoRoomNeitherHangsNorEscapes) {
    for (const float room : {0.5F, 0.5001F}) {
        Rig rig;
        rig.room(room);
        const auto ball =
            rig.ball(0.25, glm::vec3(room / 2), {.velocity = {300, 200, 100}, .restitution = 1, .friction = 0});
        rig.run(1);
        EXPECT_TRUE(near(ball.position(), glm::vec3(room / 2), 1e-3));
        EXPECT_LE(length(ball.velocity()), length(glm::dvec3(300, 200, 100)) + 1e-5);
    }
}

} // namespace deuce::test
