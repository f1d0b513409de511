#include "mechanics_rig.hpp"
#include "support/property.hpp"

namespace deuce::test {
namespace {

/// Hangs `count` balls in a row from the origin, each linked to the one before.
template <class Link>
std::vector<Attached<Bounce>> chainOf(Rig& rig, int count, glm::vec3 step, const Bounce& bounce = {}) {
    std::vector<Attached<Bounce>> balls;
    Node above = anchorAt(rig, {});
    for (int place = 1; place <= count; ++place) {
        balls.push_back(rig.ball(0.4 * length(step), static_cast<float>(place) * step, bounce));
        balls.back().node().attach(Link{std::exchange(above, balls.back().node())});
    }
    return balls;
}

double lengthOfChain(const std::vector<Attached<Bounce>>& balls) {
    double sum = length(balls.front().position());
    for (std::size_t place = 1; place < balls.size(); ++place)
        sum += distance(balls[place - 1].position(), balls[place].position());
    return sum;
}

} // namespace

TEST(Links, APendulumASpringAndAnOrbitKeepTheirEnergyForAThousandSeconds) {
    Rig rig;
    const auto bob = rig.ball(0.125, {1, 0.5, 0}, lossless);
    bob.node().attach(Rod{anchorAt(rig, {})});
    const auto weight = rig.ball(0.125, {5.25, -2, 0}, lossless);
    weight.node().attach(Spring{.to = anchorAt(rig, {5, 0, 0}), .stiffness = 40, .length = 1});
    const auto planet = rig.ball(0.125, {2, 10, 0}, moving({0, 0, 1}));
    const glm::dvec3 sun(0, 10, 0);
    planet.setForce([=](glm::dvec3 at, glm::dvec3, double) {
        return glm::dvec3(0, gravity, 0) - 4.0 * normalize(at - sun) / dot(at - sun, at - sun);
    });
    const auto energies = [&] {
        const double stretch = distance(weight.position(), {5, 0, 0}) - 1;
        return glm::dvec3(energyOf(bob), energyOf(weight) + 20 * stretch * stretch,
                          dot(planet.velocity(), planet.velocity()) / 2 - 4 / distance(planet.position(), sun));
    };
    const glm::dvec3 before = energies();
    rig.run(1000);
    EXPECT_TRUE(near(energies() / before, glm::dvec3(1), 1e-6));
}

TEST(Links, RodsKeepTheirLengthAndEnergyNeverGrows) {
    EXPECT_TRUE(holds(60, [] {
        const auto anyVector = [](double most) {
            return glm::dvec3{anyBetween(-most, most), anyBetween(-most, most), anyBetween(-most, most)};
        };
        Rig rig(*rc::gen::elementOf(tickRates));
        rig.floor().setPosition({0, anyBetween(-3, -0.7), 0});
        std::vector<Node> nodes{anchorAt(rig, {})};
        std::vector<Attached<Bounce>> balls;
        std::vector<Attached<Rod>> rods;
        for (int place = 1, count = static_cast<int>(anyBetween(1, 7)); place <= count; ++place) {
            balls.push_back(rig.ball(0.1, anyVector(0.1) + glm::dvec3(0.5 * place, 0, 0),
                                     {.velocity = anyVector(3),
                                      .restitution = anyBetween(0, 1),
                                      .friction = anyBetween(0, 1),
                                      .mass = anyBetween(0.1, 5)}));
            const Node to = nodes[static_cast<std::size_t>(anyBetween(0, place - 0.01))];
            nodes.push_back(balls.back().node());
            if (anyBetween(0, 1) < 0.3) {
                nodes.back().attach(Rope{to});
            } else {
                rods.push_back(nodes.back().attach(Rod{to}));
            }
        }
        double least = energyOf(balls);
        for (int look = 0; look < 90; ++look) {
            rig.run(1.0 / 30);
            RC_ASSERT(energyOf(balls) <= least + 1e-4);
            least = std::min(least, energyOf(balls));
            for (const auto& rod : rods)
                RC_ASSERT(std::abs(distance(rod.node().position(), rod.to().position()) - rod.length()) < 1e-4);
        }
    }));
}

TEST(Links, ARoughBounceThatSlackensARopeAddsNoEnergy) {
    for (int step = 0; step < 40; ++step) {
        Rig rig;
        rig.floor();
        const auto ball =
            rig.ball(0.1, {1, 0.9, 0}, {.spin = {0, 0, 4.0 * step - 80}, .restitution = 1, .friction = 1});
        ball.node().attach(Rope{anchorAt(rig, {0, 0.9, 0})});
        const double energy = energyOf(ball);
        rig.run(0.6);
        EXPECT_LE(energyOf(ball), energy + 1e-6) << step;
    }
}

TEST(Links, ATetheredBallCirclesOnAFloorExactly) {
    for (const double friction : {0.0, 1.0}) {
        Rig rig;
        rig.floor();
        const auto ball =
            rig.ball(0.125, {1, 0.125, 0},
                     {.velocity = {0, 0, 2}, .spin = {16, 0, 0}, .friction = friction, .rollingResistance = 0});
        ball.node().attach(Rope{anchorAt(rig, {0, 0.625, 0})});
        rig.run(5);
        EXPECT_TRUE(near(ball.position(), {std::cos(10.0), 0.125, std::sin(10.0)}, 1e-6)) << friction;
    }
}

TEST(Links, APendulumBouncesOffAWallWithItsEnergyAndComesToRestAgainstOne) {
    for (const double restitution : {1.0, 0.5}) {
        Rig rig;
        rig.fixed<Box>({1, 9, 9}, {-0.25, 0, 0});
        const auto ball = rig.ball(0.125, {1, 0, 0}, {.restitution = restitution, .friction = 0});
        ball.node().attach(Rod{anchorAt(rig, {})});
        rig.run(20);
        EXPECT_NEAR(energyOf(ball), restitution == 1 ? 0 : -gravity * std::sqrt(1 - 0.375 * 0.375), 1e-6);
        EXPECT_EQ(ball.atRest(), restitution < 1);
    }
}

TEST(Links, ACradleOfTouchingBallsSendsOnAsManyAsStrikeIt) {
    for (const int raised : {1, 2}) {
        Rig rig;
        std::vector<Attached<Bounce>> balls;
        for (int place = 0; place < 5; ++place) {
            const glm::vec3 rest(0.2 * place, -1, 0);
            balls.push_back(rig.ball(0.1, place < raised ? rest + glm::vec3(-0.6, 0.2, 0) : rest, lossless));
            for (const float side : {-0.3F, 0.3F}) balls.back().node().attach(Rope{anchorAt(rig, {rest.x, 0, side})});
        }
        const double energy = energyOf(balls);
        rig.run(0.8);
        for (int place = 0; place < 5; ++place)
            EXPECT_EQ(length(balls[place].velocity()) > 0.01, place >= 5 - raised) << place;
        rig.run(10);
        EXPECT_NEAR(energyOf(balls), energy, 1e-3) << raised;
    }
}

TEST(Links, AChainOfTwoHundredStretchesByUnderOnePercent) {
    for (const double tickRate : tickRates) {
        for (const glm::vec3 step : {glm::vec3(0, -0.05, 0), glm::vec3(0.05, 0, 0)}) {
            Rig rig(tickRate);
            const auto balls = tickRate == 60 ? chainOf<Rope>(rig, 200, step) : chainOf<Rod>(rig, 200, step);
            const double energy = energyOf(balls);
            while (rig.scene.time().count() < 2.5) {
                rig.tick();
                ASSERT_LT(lengthOfChain(balls), 10.1) << tickRate;
                ASSERT_LT(energyOf(balls), energy + 0.01 * 200 * gravity * 5) << tickRate;
            }
            EXPECT_EQ(balls.back().atRest(), step.x == 0) << tickRate;
        }
    }
}

TEST(Links, AMovingAnchorPullsItsBallAlong) {
    for (const int count : {1, 40}) {
        Rig rig;
        rig.scene.attach(Physics{.gravity = {}});
        const auto balls = chainOf<Rope>(rig, count, {-0.25, 0, 0});
        balls.front().node().behaviour<Rope>()->to().attach([](Node node, const Tick& tick) {
            node.setPosition({2 * tick.time, 0, 0});
        });
        rig.run(1);
        EXPECT_TRUE(near(balls.back().position(), {2 - 0.25 * count, 0, 0}, 1e-3)) << count;
        EXPECT_TRUE(near(balls.back().velocity(), {2, 0, 0}, 1e-2)) << count;
    }
}

TEST(Links, GoWithEitherEndAndFollowAChangeOfRole) {
    Rig rig;
    const Node hook = rig.scene.root().add<Sphere>({.radius = 0.1});
    const auto ball = rig.ball(0.1, {0, -1, 0});
    const auto rod = ball.node().attach(Rod{.to = hook, .length = 2});
    rig.run(1);
    EXPECT_TRUE(near(ball.position(), {0, -2, 0}, 1e-9));
    EXPECT_TRUE(ball.atRest());
    const auto other = hook.attach(Bounce{});
    rig.run(1);
    EXPECT_NEAR(ball.velocity().y, -gravity, 1e-9);
    other.detach();
    rig.run(1);
    EXPECT_TRUE(ball.atRest());
    hook.remove();
    EXPECT_FALSE(rod.alive());
    EXPECT_TRUE(refuses<StaleHandle>([&] { rod.setLength(1); }, {"setLength"}));
    rig.run(1);
    EXPECT_NEAR(ball.velocity().y, -gravity, 1e-9);
}

TEST(Links, RefuseBadInputAndLeaveTheSceneUsable) {
    Rig rig;
    Scene other;
    const auto node = rig.scene.root().add<Sphere>("bob", {.radius = 0.1});
    const Node left = anchorAt(rig, {-1, 0, 0});
    const Node right = anchorAt(rig, {1, 0, 0});
    EXPECT_TRUE(refuses([&] { node.attach(Rod{left}); }, {"/bob", "Bounce"}));
    const auto ball = node.attach(Bounce{});
    EXPECT_TRUE(refuses([&] { node.attach(Rod{node}); }, {"/bob", "to"}));
    EXPECT_TRUE(refuses([&] { node.attach(Rod{node.add<Group>().add<Group>(), 1}); }, {"/bob", "to", "below"}));
    EXPECT_TRUE(refuses([&] { node.attach(Rod{anchorAt(rig, {})}); }, {"/bob", "same point", "length"}));
    EXPECT_TRUE(refuses([&] { node.attach(Rope{}); }, {"/bob", "to"}));
    EXPECT_TRUE(refuses([&] { node.attach(Rope{other.root()}); }, {"/bob", "another scene"}));
    EXPECT_TRUE(refuses([&] { node.attach(Spring{.to = left, .stiffness = -1}); }, {"/bob", "stiffness"}));
    EXPECT_TRUE(refuses([&] { node.attach(Spring{.to = left, .damping = std::nan("")}); }, {"/bob", "damping"}));
    EXPECT_TRUE(refuses([&] { node.attach(Rod{.to = left, .length = 0}); }, {"/bob", "length"}));
    node.attach(Rod{.to = left, .length = 1.25});
    EXPECT_TRUE(refuses([&] { node.attach(Rod{.to = left, .length = 2}); }, {"/bob", "length", "contradicts"}));
    EXPECT_TRUE(refuses([&] { node.attach(Rod{.to = right, .length = 0.5}); }, {"/bob", "length", "contradicts"}));
    const auto second = node.attach(Rod{.to = right, .length = 1.25});
    EXPECT_TRUE(refuses([&] { second.setLength(5); }, {"/bob", "length", "contradicts"}));
    rig.run(1);
    EXPECT_NEAR(length(ball.position()), 0.75, 1e-9);
}

TEST(Links, StretchWhenTheirAnchorsAreMovedTooFarApart) {
    Rig rig;
    const auto balls = chainOf<Rod>(rig, 5, {0.25, -0.125, 0});
    const Node end = anchorAt(rig, {1.25, 0, 0});
    balls.back().node().attach(Rod{end});
    rig.run(0.5);
    end.setPosition({9, 0, 0});
    rig.run(2);
    for (const auto& ball : balls) EXPECT_LT(length(ball.position()) + length(ball.velocity()), 30);
}

TEST(Forces, WorkStaysBoundedForAStiffSpringAndForTwoMassesAtOnePoint) {
    for (const bool spring : {true, false}) {
        Rig rig;
        rig.scene.attach(Physics{.gravitation = spring ? 0 : 1e6});
        const auto ball = rig.ball(0.1, {0, -1.5, 0}, {.hitsBalls = false});
        if (spring) ball.node().attach(Spring{.to = anchorAt(rig, {}), .stiffness = 1e16, .length = 1});
        if (!spring) rig.ball(0.1, {0, -1.5, 0});
        rig.run(2);
        EXPECT_LT(worldOf(rig).arcCount, 40'000U);
        EXPECT_NEAR(ball.position().y, spring ? -1 : -1.5 - 2 * gravity, 1e-3);
    }
}

TEST(Forces, AreGivenTheSceneTimeAndMoveARollingBall) {
    for (const double tickRate : tickRates) {
        Rig rig(tickRate);
        rig.floor();
        const auto ball = rig.ball(0.25, {0, 0.25, 0}, {.rollingResistance = 0, .mass = 2});
        rig.run(3);
        ball.setForce(
            [](glm::dvec3, glm::dvec3, double time) { return glm::dvec3(time >= 4 && time < 5 ? 2.8 : 0, 0, 0); });
        rig.run(3);
        EXPECT_TRUE(near(ball.position(), {1.5, 0.25, 0}, 1e-6));
    }
}

TEST(Forces, ABadOneIsRemovedAndNamed) {
    for (int kind = 0; kind < 3; ++kind) {
        Rig rig;
        const auto ball = rig.scene.root().add<Sphere>("probe").attach(Bounce{});
        ball.setForce([&](glm::dvec3, glm::dvec3, double) {
            if (kind == 1) throw std::logic_error("out of fuel");
            if (kind == 2) ball.setMass(2);
            return glm::dvec3(std::nan(""));
        });
        const std::array<const char*, 3> causes{"finite", "out of fuel", "must not change"};
        EXPECT_TRUE(refuses([&] { rig.tick(); }, {"/probe", "setForce", causes[kind]}));
        rig.run(59.0 / 60);
        EXPECT_NEAR(ball.velocity().y, -gravity, 1e-9);
    }
}

TEST(Forces, ManyPlanetsKeepToTheirOrbitsRoundAHeldSun) {
    for (const int count : {8, 60, 300}) {
        Rig rig;
        rig.scene.attach(Physics{.gravity = {}, .gravitation = 1});
        rig.ball(0.5, {}, {.mass = 100}).hold();
        std::vector<Attached<Bounce>> planets;
        for (int place = 0; place < count; ++place) {
            const double radius = 4 + 0.05 * place;
            const glm::dvec3 outward(std::cos(2.4 * place), 0, std::sin(2.4 * place));
            planets.push_back(
                rig.ball(0.01, radius * outward,
                         {.velocity = std::sqrt(100 / radius) * cross(outward, {0, 1, 0}), .mass = 1e-12}));
        }
        rig.run(3);
        for (int place = 0; place < count; ++place)
            ASSERT_NEAR(length(planets[place].position()), 4 + 0.05 * place, count == 8 ? 1e-5 : 0.02) << count;
    }
}

} // namespace deuce::test
