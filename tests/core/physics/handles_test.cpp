#include "rig.hpp"
#include "support/heap.hpp"

#include <cmath>

namespace deuce::test {

TEST(Impacts, GiveTheTimePointNormalSpeedAndOtherNode) {
    Rig rig(30);
    const Node floor = rig.floor();
    const auto ball = rig.ball(0.25, {0, 2.25, 0}, {.velocity = {1, 0, 0}, .friction = 0});
    std::vector<Impact> impacts;
    record(ball, impacts);
    rig.run(10);
    const double fall = std::sqrt(4 / gravity);
    ASSERT_GT(impacts.size(), 10U);
    EXPECT_NEAR(impacts[0].time, fall, 1e-12);
    EXPECT_TRUE(near(impacts[0].point, {fall, 0, 0}, 1e-12));
    EXPECT_EQ(impacts[0].normal, glm::dvec3(0, 1, 0));
    EXPECT_NEAR(impacts[0].speed, gravity * fall, 1e-12);
    EXPECT_EQ(impacts[0].other, floor);
    EXPECT_NEAR(impacts[2].time, fall * (1 + 2 * 0.7 + 2 * 0.49), 1e-11);
}

TEST(Impacts, ReachBothOfTwoBalls) {
    Rig rig;
    const auto left = rig.ball(0.25, {-1, 0, 0}, {.velocity = {3, 0, 0}});
    const auto right = rig.ball(0.25, {1, 0, 0});
    std::vector<Impact> impacts;
    record(left, impacts);
    record(right, impacts);
    rig.run(1);
    ASSERT_EQ(impacts.size(), 2U);
    EXPECT_NE(impacts[0].other, impacts[1].other);
    for (const Impact& impact : impacts) {
        EXPECT_NEAR(impact.time, 0.5, 1e-12);
        EXPECT_TRUE(near(impact.normal, {impact.other == left.node() ? 1 : -1, 0, 0}, 1e-12));
    }
}

TEST(BallInAGroup, MovesInWorldSpace) {
    Rig rig;
    rig.floor();
    const auto group = rig.scene.root().add<Group>();
    const auto sphere = group.add<Sphere>({.radius = 0.125});
    sphere.setPosition({1, 0, 0});
    const auto ball = sphere.attach(Bounce{.velocity = {1, 0, 0}, .friction = 0});
    group.setPosition({0, 1, 0});
    group.rotateZ(90);
    group.setScale({2, 2, 2});
    EXPECT_TRUE(near(ball.position(), {0, 3, 0}));
    rig.run(8);
    EXPECT_TRUE(near(ball.position(), {8, 0.25, 0}));
    EXPECT_TRUE(near(sphere.worldPosition(), ball.position()));
}

TEST(BallInAGroup, IsLeftToTheForcesWhileTheGroupIsInMotion) {
    Rig rig;
    rig.floor();
    const auto group = rig.scene.root().add<Group>();
    group.attach([](Node node, const Tick&) { node.rotateY(3); });
    const auto ball = rig.ball(0.25, {2, 0.25, 0});
    group.addChild(ball.node());
    rig.run(1);
    EXPECT_EQ(ball.position(), glm::dvec3(2, 0.25, 0));
    EXPECT_TRUE(near(ball.node().worldPosition(), ball.position()));
}

TEST(BallNode, TurnsWithItsSpinInAnyParent) {
    for (const float mirror : {1.0F, -1.0F}) {
        Rig rig;
        const auto group = rig.scene.root().add<Group>();
        group.rotateY(90);
        group.setScale({mirror, 1, 1});
        const auto sphere = group.add<Sphere>();
        sphere.attach(Bounce{.spin = {0, 0, glm::radians(90.0)}});
        rig.run(1);
        EXPECT_TRUE(near(glm::vec3(sphere.worldTransform()[1]), {-1, 0, 0}));
    }
}

TEST(MovingCollider, GivesItsSpeedOnlyWhenInMotion) {
    struct LatePush {
        static void lateUpdate(Node node, const Tick& tick) { node.setPosition({2 * tick.time - 1, 0, 0}); }
    };
    for (const std::string way : {"update", "lateUpdate", "parent", "moveTo", "jump"}) {
        Rig rig;
        rig.scene.attach(Physics{.gravity = {}});
        const Node box = rig.fixed<Box>({1, 1, 1}, {-1, 0, 0});
        const auto group = rig.scene.root().add<Group>();
        group.addChild(box);
        const auto ball = rig.ball(0.25, {}, {.restitution = 0.5});
        if (way == "update") box.attach([](Node node, const Tick& tick) { LatePush::lateUpdate(node, tick); });
        if (way == "lateUpdate") box.attach(LatePush{});
        if (way == "parent") group.attach([](Node node, const Tick& tick) { node.setPosition({2 * tick.time, 0, 0}); });
        for (int tick = 1; tick <= 30; ++tick) {
            if (way == "moveTo") box.moveTo({tick / 30.0 - 1, 0, 0});
            if (way == "jump") box.setPosition({tick / 30.0 - 1, 0, 0});
            rig.tick();
        }
        EXPECT_TRUE(near(ball.velocity(), {way == "jump" ? 0 : 3, 0, 0}, 1e-4)) << way;
        EXPECT_GE(ball.position().x, 0.75 - 1e-6) << way;
    }
}

TEST(MovingCollider, StrikesNothingOnAJumpBack) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {}});
    const Node box = rig.fixed<Box>({1, 1, 1}, {2, 0, 0});
    box.attach([](Node node, const Tick&) { node.setPosition(node.position() + glm::vec3(0.01, 0, 0)); });
    const auto ball = rig.ball(0.25, {});
    ball.onImpact([](auto&&...) { ADD_FAILURE(); });
    rig.run(0.5);
    box.setPosition({-2, 0, 0});
    rig.run(0.5);
    EXPECT_TRUE(ball.atRest());
}

TEST(MovingCollider, ASwungBatHitsAsFastAsItsTipMoves) {
    for (const double tickRate : tickRates) {
        Rig rig(tickRate);
        rig.scene.attach(Physics{.gravity = {}});
        rig.fixed<Plane3D>({4, 1, Alignment::ZX}).attach([](Node bat, const Tick& tick) {
            bat.setRotation(glm::angleAxis(static_cast<float>(20 * tick.time), glm::vec3(0, 0, 1)));
        });
        const auto ball = rig.ball(0.125, {0, 1.5, 0}, {.restitution = 1, .friction = 0});
        rig.run(0.1);
        EXPECT_NEAR(length(ball.velocity()), 2 * 20 * std::sqrt(1.5 * 1.5 - 0.125 * 0.125), 1e-3);
    }
}

TEST(BounceHandle, ChangesTheBallAndWakesIt) {
    Rig rig;
    const auto floor = *rig.floor().behaviour<Collider>();
    const auto ball = rig.ball(0.25, {0, 0.25, 0});
    rig.tick();
    ASSERT_TRUE(ball.atRest());
    ball.setRestitution(0.5);
    ball.setFriction(0);
    floor.setRestitution(0.5);
    ball.setVelocity({1, -4, 0});
    EXPECT_FALSE(ball.atRest());
    rig.tick();
    EXPECT_TRUE(near(ball.velocity(), {1, 1 - gravity / 60, 0}, 1e-12));
    EXPECT_EQ(ball.restitution() * floor.restitution() + ball.friction() + floor.friction(), 1.25);
}

TEST(BounceHandle, NewGravityAndANewRadiusWakeARestingBall) {
    Rig rig;
    rig.floor();
    const auto ball = rig.ball(0.25, {0, 0.25, 0});
    rig.tick();
    ball.node().as<Sphere>().setRadius(0.125);
    rig.run(3);
    EXPECT_NEAR(ball.position().y, 0.125, 1e-12);
    rig.scene.attach(Physics{.gravity = {0, 2, 0}});
    rig.run(1);
    EXPECT_NEAR(ball.position().y, 1.125, 1e-12);
}

TEST(BounceHandle, GoesStaleOnceDetachedOrReplaced) {
    Rig rig;
    const auto first = rig.ball(1, {});
    const auto second = first.node().attach(Bounce{.velocity = {1, 0, 0}});
    EXPECT_TRUE(refuses<StaleHandle>([&] { first.setSpin({}); }, {"setSpin", "replaced"}));
    EXPECT_EQ(first.node().behaviour<Bounce>()->velocity().x, 1);
    second.detach();
    second.detach();
    rig.run(1);
    EXPECT_EQ(second.node().position(), glm::vec3(0));
    EXPECT_FALSE(second.node().behaviour<Bounce>());
    EXPECT_FALSE(Attached<Bounce>{}.alive());
}

TEST(BadPhysics, NamesTheNodeAndTheFieldAndChangesNothing) {
    Scene scene;
    const auto ball = scene.root().add<Sphere>("ball");
    const double nan = std::nan("");
    const std::vector<std::pair<std::string, Bounce>> cases{{"velocity", {.velocity = {nan, 0, 0}}},
                                                            {"spin", {.spin = {0, INFINITY, 0}}},
                                                            {"restitution", {.restitution = 1.4}},
                                                            {"friction", {.friction = -1}},
                                                            {"rollingResistance", {.rollingResistance = nan}},
                                                            {"mass", {.mass = 0}},
                                                            {"inertia", {.inertia = 0}},
                                                            {"drag", {.drag = -1}},
                                                            {"lift", {.lift = nan}}};
    for (const auto& bad : cases)
        EXPECT_TRUE(refuses<InvalidArgument>([&] { ball.attach(bad.second); }, {"/ball", bad.first}));
    EXPECT_TRUE(refuses([&] { ball.attach(Collider{.restitution = 2}); }, {"/ball", "restitution", "2"}));
    EXPECT_TRUE(refuses([&] { scene.attach(Physics{.airDensity = -1}); }, {"airDensity"}));
    EXPECT_TRUE(refuses([&] { scene.attach(Physics{.gravity = {0, nan, 0}}); }, {"gravity"}));
    scene.advance(std::chrono::seconds(1));
    EXPECT_EQ(ball.position(), glm::vec3(0));
}

TEST(BadPhysics, RefusesShapesThatItCannotFollow) {
    Scene scene;
    const Group root = scene.root();
    EXPECT_TRUE(refuses([&] { root.add<Box>("crate").attach(Bounce{}); }, {"/crate", "Sphere", "Box"}));
    EXPECT_TRUE(refuses([&] { root.add<Line3D>("wire").attach(Collider{}); }, {"/wire", "Line3D"}));
    EXPECT_TRUE(refuses([&] { root.add<Sphere>("dot", {.radius = 0}).attach(Bounce{}); }, {"/dot", "radius"}));
    const auto egg = root.add<Sphere>("egg");
    egg.setScale({1, 2, 1});
    EXPECT_TRUE(refuses([&] { egg.attach(Bounce{}); }, {"/egg", "scale"}));
    EXPECT_TRUE(refuses([&] { egg.attach(Collider{}); }, {"/egg", "scale"}));
    const auto skewed = egg.add<Box>();
    skewed.rotateZ(30);
    EXPECT_TRUE(refuses([&] { skewed.attach(Collider{}); }, {"/egg", "skew"}));
}

TEST(BounceHandle, SteeringASlowBallOnEveryTickTakesNoMoreMemory) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {0, 0, 0}});
    const auto steered = rig.ball(1, {0, 0, 0});
    const auto target = rig.ball(1, {3, 0, 0});
    std::size_t early = 0;
    for (int tick = 0; tick < 20'000; ++tick) {
        steered.setVelocity({0.001, 0, 0});
        rig.tick();
        if (tick == 100) early = heapInUse();
    }
    EXPECT_LT(heapInUse(), early + 10'000);
    rig.run(700);
    EXPECT_GT(target.velocity().x, 0);
}

} // namespace deuce::test
