#include "rig.hpp"

namespace deuce::test {

TEST(BallFaults, ALosslessBallKeepsItsEnergyForAThousandSeconds) {
    Rig rig;
    rig.floor();
    const auto ball = rig.ball(0.2, {0, 2, 0}, {.restitution = 1});
    for (int second = 0; second < 1000; ++second) {
        rig.run(1);
        ASSERT_NEAR(ball.position().y + ball.velocity().y * ball.velocity().y / (2 * gravity), 2, 1e-9);
    }
}

TEST(BallFaults, AFastSmallBallBouncesOffAThinWall) {
    Rig rig;
    rig.fixed<Box>({0.01, 4, 4}, {5, 0, 0});
    const auto ball = rig.ball(0.033, {}, {.velocity = {1000, 0, 0}});
    rig.tick();
    EXPECT_LT(ball.position().x, 5);
    EXPECT_NEAR(ball.velocity().x, -700, 1e-9);
}

TEST(BallFaults, ADroppedBallComesToRestAndNeverMovesAgain) {
    Rig rig;
    rig.floor();
    const auto ball = rig.ball(0.2, {0, 2, 0}, {.restitution = 0.75});
    rig.run(10);
    EXPECT_TRUE(ball.atRest());
    EXPECT_EQ(ball.node().position().y, 0.2F);
    const glm::dvec3 place = ball.position();
    rig.run(100);
    EXPECT_EQ(ball.position(), place);
}

TEST(BallFaults, ARestingBallFallsOnTheTickAfterItsFloorGoes) {
    const std::vector<std::function<void(Node)>> ways{[](Node floor) { floor.remove(); },
                                                      [](Node floor) {
                                                          floor.setPosition({0, -1, 0});
                                                      },
                                                      [](Node floor) { floor.behaviour<Collider>()->detach(); },
                                                      [](Node floor) {
                                                          floor.parent().setPosition({0, -1, 0});
                                                      },
                                                      [](Node floor) { floor.parent().remove(); }};
    for (const auto& takeAway : ways) {
        Rig rig;
        const Node floor = rig.floor();
        rig.scene.root().add<Group>().addChild(floor);
        const auto ball = rig.ball(0.25, {0, 0.25, 0});
        rig.run(1);
        ASSERT_TRUE(ball.atRest());
        takeAway(floor);
        rig.tick();
        EXPECT_NEAR(ball.position().y, 0.25 - gravity / 7200, 1e-12);
    }
}

TEST(BallFaults, AColliderHasItsSizeInWorldSpace) {
    Rig rig;
    const auto group = rig.scene.root().add<Group>();
    group.add<Box>({2, 2, 2}).attach(Collider{});
    group.setScale({2, 2, 2});
    const auto ball = rig.ball(0.2, {0, 4, 0});
    rig.run(10);
    EXPECT_NEAR(ball.position().y, 2.2, 1e-7);
}

TEST(BallFaults, TwoBallsAtOnePointPartWithNoSpeed) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {}});
    const auto first = rig.ball(0.5, {1, 2, 3});
    const auto second = rig.ball(0.5, {1, 2, 3});
    rig.run(2);
    EXPECT_NEAR(distance(first.position(), second.position()), 1, 0.01);
    EXPECT_EQ(first.velocity(), glm::dvec3(0));
    EXPECT_EQ(second.velocity(), glm::dvec3(0));
    EXPECT_TRUE(first.atRest());
}

TEST(BallFaults, ABallInsideAColliderComesOutWithNoSpeed) {
    for (int shape = 0; shape < 4; ++shape) {
        Rig rig;
        if (shape == 0) rig.fixed<Box>({2, 2, 2});
        if (shape == 1) rig.fixed<Plane3D>({2, 2, Alignment::ZX}, {0, 0, 0});
        if (shape == 2) rig.fixed<Sphere>({.radius = 1});
        if (shape == 3) rig.fixed<Cylinder>({.radius = 1, .height = 2});
        rig.scene.attach(Physics{.gravity = {}});
        const auto ball = rig.ball(0.25, {});
        rig.run(1);
        EXPECT_NEAR(length(ball.position()), shape == 1 ? 0.25 : 1.25, 1e-9);
        EXPECT_EQ(ball.velocity(), glm::dvec3(0));
    }
}

TEST(BallFaults, ABallRollsAcrossFlushBoxesWithNoBump) {
    // The heights differ, so that the tops are level only as nearly as floats allow.
    for (const float otherHeight : {1.0F, 0.3F, 0.7F, 2.1F}) {
        for (const double speed : {0.3, 5.0, 50.0}) {
            Rig rig;
            rig.fixed<Box>({3.3, 1, 2}, {-1.65, -0.4, 0});
            rig.fixed<Box>({110, otherHeight, 2}, {55, 0.1F - otherHeight / 2, 0});
            const auto ball = rig.ball(
                0.1, {-0.2, 0.2, 0}, {.velocity = {speed, 0, 0}, .spin = {0, 0, -10 * speed}, .rollingResistance = 0});
            std::vector<Impact> impacts;
            record(ball, impacts);
            for (int tick = 0; tick < 120; ++tick) {
                rig.tick();
                ASSERT_NEAR(ball.position().y, 0.2, 1e-6) << otherHeight << " at " << speed;
            }
            EXPECT_NEAR(ball.velocity().x, speed, 1e-5);
            EXPECT_TRUE(impacts.empty());
        }
    }
}

TEST(BallFaults, AMovingBoxDrivesABallAheadOfIt) {
    for (const double restitution : {0.0, 0.7}) {
        Rig rig;
        rig.floor();
        const Node box = rig.fixed<Box>({1, 1, 1}, {-1, 0.5, 0});
        box.attach([](Node node, const Tick& tick) { node.setPosition({2 * tick.time - 1, 0.5, 0}); });
        const auto ball = rig.ball(0.2, {0, 0.2, 0}, {.restitution = restitution});
        rig.run(10.0 / 60);
        EXPECT_GE(ball.velocity().x, 2 - 1e-5);
        for (int tick = 0; tick < 600; ++tick) {
            rig.tick();
            ASSERT_GE(ball.position().x, box.position().x + 0.7 - 1e-4);
        }
    }
}

TEST(BallFaults, ABallThatIsPutSomewhereIsThereAtOnceAndGainsNoSpeed) {
    Rig rig;
    rig.floor();
    rig.fixed<Box>({0.1, 4, 4}, {1, 2, 0});
    const auto ball = rig.ball(0.25, {0, 0.25, 0});
    rig.run(1);
    ball.node().setPosition({3, 1, 0});
    EXPECT_EQ(ball.position(), glm::dvec3(3, 1, 0));
    EXPECT_FALSE(ball.atRest());
    rig.tick();
    EXPECT_TRUE(near(ball.velocity(), {0, -gravity / 60, 0}, 1e-12));
}

TEST(BallFaults, AnImpactHandlerMayRemoveTheBallAndAddAnother) {
    Rig rig;
    rig.room(1);
    const auto ball = rig.ball(0.1, {0.5, 0.5, 0.5}, {.velocity = {500, 0, 0}, .restitution = 1});
    int calls = 0;
    std::optional<Attached<Bounce>> next;
    ball.onImpact([&] {
        ++calls;
        ball.node().remove();
        next = rig.ball(0.1, {0.5, 0.5, 0.5});
    });
    ball.onImpact([&] { ++calls; });
    rig.run(5);
    EXPECT_EQ(calls, 1);
    EXPECT_FALSE(ball.alive());
    EXPECT_TRUE(next->atRest());
}

} // namespace deuce::test
