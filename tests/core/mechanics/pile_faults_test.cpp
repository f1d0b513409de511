#include "base/parallel.hpp"
#include "mechanics_rig.hpp"

namespace deuce::test {
namespace {

using BallRow = std::vector<Attached<Bounce>>;

/// In radii, for balls of one size.
double deepestOverlap(const BallRow& balls, double radius) {
    std::vector<glm::dvec3> centres;
    for (const auto& ball : balls) centres.push_back(ball.position());
    std::sort(centres.begin(), centres.end(), [](const auto& first, const auto& second) { return first.y < second.y; });
    double nearest = 2 * radius;
    for (std::size_t low = 0; low < centres.size(); ++low) {
        for (std::size_t high = low + 1; high < centres.size() && centres[high].y - centres[low].y < nearest; ++high) {
            nearest = std::min(nearest, distance(centres[low], centres[high]));
        }
    }
    return 2 - nearest / radius;
}

bool allAtRest(const BallRow& balls) {
    return std::all_of(balls.begin(), balls.end(), [](const auto& ball) { return ball.atRest(); });
}

/// Runs until the balls rest, and checks that their energy never rises by 1% of what it was at the start.
void expectToSettle(Rig& rig, const BallRow& balls, double radius, double seconds) {
    const double start = energyOf(balls);
    double least = start;
    do {
        rig.run(1.0 / 30);
        ASSERT_LT(energyOf(balls), least + 0.01 * start) << "at " << rig.scene.time().count();
        least = std::min(least, energyOf(balls));
    } while (!allAtRest(balls) && rig.scene.time().count() < seconds);
    EXPECT_TRUE(allAtRest(balls));
    EXPECT_LT(deepestOverlap(balls, radius), 0.02);
}

} // namespace

TEST(PileFaults, NoBallEscapesATumblingCube) {
    for (const double tickRate : {15.0, 30.0, 60.0, 240.0}) {
        Rig rig(tickRate);
        rig.room(2);
        const auto cube = rig.scene.root().add<Group>();
        for (const Node wall : rig.scene.root().children()) {
            if (!wall.is<Plane3D>()) continue;
            cube.addChild(wall);
            wall.setPosition(wall.position() - 1.0F);
        }
        cube.attach([](Node node, const Tick& tick) {
            node.rotateZ(720 * tick.dt);
            node.rotateX(720 * tick.dt);
        });
        BallRow balls;
        for (int place = 0; place < 5; ++place)
            balls.push_back(rig.ball(0.02, {0.1 * place - 0.2, 0.05 * place, 0.1}, {.restitution = 0.3}));
        while (rig.scene.time().count() < 2) {
            rig.tick();
            for (const auto& ball : balls) {
                const glm::dvec3 local = glm::abs(inverse(glm::dquat(cube.rotation())) * ball.position());
                ASSERT_LT(std::max({local.x, local.y, local.z}), 0.99)
                    << tickRate << " at " << rig.scene.time().count();
            }
        }
    }
}

TEST(PileFaults, TwoTouchingBallsRollDownARampAtAnySize) {
    for (const double radius : {0.01, 1.0, 10.0, 1000.0}) {
        Rig rig;
        rig.scene.attach(
            Physics{.gravity = gravity * glm::dvec3(std::sin(glm::radians(10.0)), -std::cos(glm::radians(10.0)), 0)});
        rig.fixed<Plane3D>({1e4, 1e4, Alignment::ZX});
        const auto front = rig.ball(radius, {radius, radius, 0}, {.rollingResistance = 0.05});
        rig.ball(radius, {-radius, radius, 0}, {.rollingResistance = 0.02});
        rig.run(5);
        EXPECT_FALSE(front.atRest());
        EXPECT_NEAR(front.velocity().x, 4.7, 0.4) << radius;
    }
}

TEST(PileFaults, ABallRestsInAFunnelOfManyPlanes) {
    for (const int planes : {16, 40}) {
        for (const float aside : {0.0F, 0.3F}) {
            Rig rig;
            for (int place = 0; place < planes; ++place) {
                const Node plane = rig.fixed<Plane3D>({4, 4, Alignment::ZX});
                plane.rotateZ(30);
                plane.rotateY(360.0 * place / planes);
            }
            const auto ball = rig.ball(0.1, {aside, 1, aside / 3});
            rig.run(20);
            EXPECT_TRUE(ball.atRest()) << planes << " from " << aside;
            EXPECT_TRUE(near(ball.position(), {0, 0.1 / std::cos(glm::radians(30.0)), 0}, 1e-4));
            EXPECT_LT(worldOf(rig).arcCount, 20'000U);
        }
    }
}

TEST(PileFaults, ALightBallBearsOneTenThousandTimesAsHeavy) {
    for (const double tickRate : tickRates) {
        for (const double mass : {100.0, 1e4}) {
            Rig rig(tickRate);
            rig.floor();
            const BallRow balls{rig.ball(0.1, {0, 0.1, 0}), rig.ball(0.1, {0, 0.3, 0}, {.mass = mass})};
            expectToSettle(rig, balls, 0.1, 5);
            EXPECT_GT(balls[1].position().y, 0.298);
        }
    }
}

TEST(PileFaults, AColumnOfFiftySettlesWithLittleOverlap) {
    for (const double tickRate : tickRates) {
        Rig rig(tickRate);
        rig.floor();
        BallRow balls;
        for (int place = 0; place < 50; ++place) balls.push_back(rig.ball(0.1, {0, 0.11 + 0.21 * place, 0}));
        while (rig.scene.time().count() < 2) {
            rig.tick();
            EXPECT_LT(deepestOverlap(balls, 0.1), 0.02) << tickRate << " at " << rig.scene.time().count();
        }
        expectToSettle(rig, balls, 0.1, 10);
    }
}

TEST(PileFaults, SmallMarblesSettleInAJar) {
    for (const double radius : {0.005, 0.001}) {
        Rig rig;
        rig.fixed<Cylinder>({.radius = 8 * radius, .height = 100 * radius, .topCap = false}, {0, 50 * radius, 0});
        BallRow balls;
        for (int place = 0; place < 500; ++place) {
            const glm::dvec3 cell(place % 5 - 2, place / 25 + 1, place / 5 % 5 - 2);
            balls.push_back(rig.ball(
                radius, radius * (2.2 * cell + 0.08 * glm::dvec3(std::sin(7.0 * place), 0, std::sin(3.0 * place)))));
        }
        expectToSettle(rig, balls, radius, 6);
    }
}

TEST(PileFaults, BallsThatStartAtOnePointBecomeAPile) {
    Rig rig;
    rig.room(2);
    BallRow balls;
    for (int place = 0; place < 150; ++place) balls.push_back(rig.ball(0.1, {1, 0.1, 1}));
    while (!allAtRest(balls) && rig.scene.time().count() < 30) rig.run(1);
    EXPECT_TRUE(allAtRest(balls));
    EXPECT_LT(deepestOverlap(balls, 0.1), 0.02);
}

TEST(PileFaults, ALargeStirredPileGivesTheSameBitsAtAnyThreadCount) {
    const auto outcome = [](std::size_t threads) {
        const detail::ThreadLimit limit(threads);
        Rig rig;
        rig.fixed<Cylinder>({.radius = 3.2, .height = 4}, {0, 2, 0}, {.hollow = true})
            .attach([](Node drum, const Tick&) { drum.rotateY(1); });
        BallRow balls;
        for (int place = 0; place < 2800; ++place) {
            const glm::vec3 cell =
                glm::dvec3(glm::ivec3(place % 20, place / 400, place / 20 % 20)) + glm::dvec3(-9.5, 0.52, -9.5);
            balls.push_back(
                rig.ball(0.1, 0.2F * cell + 0.003F * glm::vec3(place % 3, 0, place % 7), {.restitution = 0.3}));
        }
        rig.run(0.5);
        std::vector<glm::dvec3> places;
        for (const auto& ball : balls) places.push_back(ball.position());
        return places;
    };
    EXPECT_EQ(outcome(1), outcome(4));
}

TEST(Threads, ALargeGasGivesTheSameBitsWithAnyNumber) {
    const auto outcome = [](std::size_t threads) {
        const detail::ThreadLimit limit(threads);
        Rig rig;
        rig.scene.attach(Physics{.gravity = {}});
        rig.room(6.4F);
        BallRow balls;
        for (int place = 0; place < 4096; ++place) {
            const glm::vec3 cell(glm::ivec3(place, place / 16, place / 256) % 16);
            const glm::dvec3 velocity(place % 7 - 3, place % 5 - 2, place % 11 - 5);
            balls.push_back(
                rig.ball(0.1, 0.4F * cell + 0.2F + 0.001F * static_cast<float>(place % 13), moving(velocity)));
        }
        rig.run(0.4);
        std::vector<glm::dvec3> places;
        for (const auto& ball : balls) places.push_back(ball.position());
        return places;
    };
    EXPECT_EQ(outcome(1), outcome(4));
}

TEST(PileFaults, RemovingOneOfManyCollidersRebuildsNoTree) {
    Rig rig;
    std::vector<Node> tiles;
    tiles.reserve(20'000);
    for (int place = 0; place < 20'000; ++place)
        tiles.push_back(rig.fixed<Box>({1, 1, 1}, {place % 200, -0.5, place / 200}));
    const auto ball = rig.ball(0.25, {7, 0.25, 0});
    rig.tick();
    const auto& obstacles = detail::stateOf(rig.scene).system<detail::physics::Simulation>().world.obstacles();
    const std::uint64_t built = obstacles.leafUpdates;
    for (int place = 0; place < 100; ++place) {
        tiles[place].remove();
        rig.tick();
    }
    EXPECT_EQ(obstacles.leafUpdates - built, 100U);
    EXPECT_LT(ball.position().y, -1);
}

} // namespace deuce::test
