#include "mechanics_rig.hpp"

namespace deuce::test {

TEST(HeldBall, StaysWhereItIsPutAndKeepsItsHandlers) {
    Rig rig;
    rig.floor();
    const auto ball = rig.ball(0.25, {0, 1, 0}, {.velocity = {3, 0, 0}});
    std::vector<Impact> impacts;
    record(ball, impacts);
    ball.hold();
    rig.run(1);
    EXPECT_EQ(ball.position(), glm::dvec3(0, 1, 0));
    ball.node().setPosition({1, 2.25, 0});
    EXPECT_EQ(ball.position(), glm::dvec3(1, 2.25, 0));
    rig.run(1);
    EXPECT_TRUE(ball.held());
    ball.setVelocity({0, 0, 1});
    ball.release();
    rig.run(0.7);
    ASSERT_EQ(impacts.size(), 1U);
    EXPECT_TRUE(near(impacts[0].point, {1, 0, std::sqrt(4 / gravity)}, 1e-9));
}

TEST(HeldBall, IsAnObstacleToOtherBallsAndAnAnchorToItsLinks) {
    Rig rig;
    const auto held = rig.ball(0.25, {}, lossless);
    const auto hanging = rig.ball(0.125, {0, -1, 0});
    hanging.node().attach(Rod{held.node()});
    const auto dropped = rig.ball(0.25, {0, 1.5, 0}, lossless);
    std::vector<Impact> impacts;
    record(dropped, impacts);
    held.hold();
    rig.run(1);
    EXPECT_EQ(impacts.at(0).other, held.node());
    EXPECT_NEAR(energyOf(dropped), 1.5 * gravity, 1e-9);
    EXPECT_TRUE(hanging.atRest());
    held.node().remove();
    rig.run(1);
    EXPECT_LT(dropped.position().y, 0);
    EXPECT_NEAR(hanging.velocity().y, -gravity, 1e-9);
}

TEST(BounceSetters, ChangeEveryFieldAndCheckIt) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {}});
    const auto ball = rig.ball(0.25, {}, {.velocity = {4, 0, 0}, .restitution = 1, .hitsBalls = false});
    const auto other = rig.ball(0.25, {1, 0, 0}, lossless);
    ball.setMass(3);
    ball.setInertia(0.5);
    ball.setDrag(0.25);
    ball.setLift(2);
    ball.setRollingResistance(0.125);
    ball.setHitsBalls(true);
    EXPECT_TRUE(refuses([&] { ball.setMass(0); }, {"mass"}));
    EXPECT_TRUE(refuses([&] { ball.setInertia(2); }, {"inertia"}));
    EXPECT_EQ(ball.mass() + ball.inertia() + ball.drag() + ball.lift() + ball.rollingResistance(), 5.875);
    rig.run(1);
    EXPECT_NEAR(other.velocity().x, 6, 1e-12);
}

TEST(Triggers, CountTheBallsInsideAndReportInOrderWithImpacts) {
    Rig rig(1);
    rig.floor();
    const auto zone = rig.scene.root().add<Cone>({.radius = 8, .height = 2}).attach(Trigger{});
    const auto ball = rig.ball(0.125, {0, 2, 0}, moving({0, -8, 0}));
    std::string log;
    zone.onEnter([&](const Trigger::Crossing& crossing) {
        log += crossing.ball == ball.node() ? "in" + std::to_string(zone.count()) : "?";
    });
    zone.onExit([&] { log += " out" + std::to_string(zone.count()); });
    ball.onImpact([&] { log += " bounce"; });
    rig.tick();
    EXPECT_EQ(log, "in1 bounce out0");

    const auto resting = rig.ball(0.125, {1, 0.125, 0});
    rig.tick();
    const int inside = zone.count();
    resting.node().remove();
    EXPECT_EQ(zone.count(), inside - 1);
}

TEST(Triggers, GiveTheBallsPlaceAndVelocityAtTheInstant) {
    Rig rig(2);
    Trigger::Crossing entry;
    const auto gate = rig.scene.root().add<Plane3D>({4, 4, Alignment::ZX});
    gate.attach(Trigger{}).onEnter([&](const Trigger::Crossing& crossing) { entry = crossing; });
    rig.ball(0.125, {0, 2.125, 0});
    rig.run(1);
    EXPECT_TRUE(near(entry.position, {0, 0.125, 0}, 1e-9));
    EXPECT_TRUE(near(entry.velocity, {0, -std::sqrt(4 * gravity), 0}, 1e-9));
}

TEST(Triggers, ChangeNoPathAndFindBallsThatRestOrPileUp) {
    const auto outcome = [](bool watched) {
        Rig rig;
        rig.room(1);
        std::vector<Attached<Bounce>> balls;
        for (int place = 0; place < 40; ++place) {
            const glm::dvec3 cell = glm::ivec3(place % 4, place / 16, place / 4 % 4);
            balls.push_back(
                rig.ball(0.1, glm::dvec3(0.15, 0.2, 0.15 + 0.001 * place) + glm::dvec3(0.22, 0.25, 0.21) * cell));
        }
        const auto box = rig.scene.root().add<Box>({4, 4, 4});
        int entries = 0;
        if (watched) box.attach(Trigger{}).onEnter([&] { ++entries; });
        rig.run(10);
        if (watched) {
            EXPECT_EQ(entries, 40);
            box.setPosition({9, 0, 0});
            rig.tick();
            EXPECT_EQ(box.behaviour<Trigger>()->count(), 0);
        }
        return balls.back().position();
    };
    EXPECT_EQ(outcome(true), outcome(false));
}

TEST(Triggers, AMovingOneSweepsOverARestingBall) {
    Rig rig(30);
    rig.floor();
    rig.ball(0.25, {0, 0.25, 0});
    const auto gate = rig.scene.root().add<Plane3D>({2, 2, Alignment::YZ});
    gate.setPosition({-32, 0, 0});
    gate.attach([](Node node, const Tick& tick) { node.setPosition({60 * tick.time - 32, 0, 0}); });
    std::vector<double> times;
    const auto trigger = gate.attach(Trigger{});
    trigger.onEnter([&](const Trigger::Crossing& crossing) { times.push_back(crossing.time); });
    trigger.onExit([&](const Trigger::Crossing& crossing) { times.push_back(crossing.time); });
    rig.run(1);
    ASSERT_EQ(times.size(), 2U);
    EXPECT_NEAR(times[0], 31.75 / 60, 1e-6);
    EXPECT_NEAR(times[1], 32.25 / 60, 1e-6);
}

} // namespace deuce::test
