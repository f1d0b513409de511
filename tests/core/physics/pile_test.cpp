#include "base/parallel.hpp"
#include "rig.hpp"
#include "support/property.hpp"

namespace deuce::test {
namespace {

using BallList = std::vector<Attached<Bounce>>;

double radiusOfBall(const Attached<Bounce>& ball) { return ball.node().as<Sphere>().radius(); }

/// For balls of unit mass.
double totalEnergy(const BallList& balls) {
    double energy = 0;
    for (const auto& ball : balls) {
        const glm::dvec3 rim = radiusOfBall(ball) * ball.spin();
        energy += (dot(ball.velocity(), ball.velocity()) + 0.4 * dot(rim, rim)) / 2 + gravity * ball.position().y;
    }
    return energy;
}

/// In radii of the smaller ball.
double worstOverlap(const BallList& balls) {
    std::vector<std::pair<glm::dvec3, double>> spheres;
    spheres.reserve(balls.size());
    for (const auto& ball : balls) spheres.emplace_back(ball.position(), radiusOfBall(ball));
    double worst = 0;
    for (std::size_t first = 0; first < spheres.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const auto& [here, radius] = spheres[first];
            const auto& [there, otherRadius] = spheres[second];
            worst = std::max(worst, (radius + otherRadius - distance(here, there)) / std::min(radius, otherRadius));
        }
    }
    return worst;
}

bool allRest(const BallList& balls) {
    return std::all_of(balls.begin(), balls.end(), [](const auto& ball) { return ball.atRest(); });
}

/// Layers of 5 by 5, for a room 1.25 wide or more.
BallList pour(Rig& rig, int count, const Bounce& bounce) {
    BallList balls;
    for (int ball = 0; ball < count; ++ball) {
        const glm::vec3 cell(ball % 5, ball / 25, ball / 5 % 5);
        const glm::vec3 shift(std::sin(ball * 7.0), 0, std::sin(ball * 3.0));
        balls.push_back(rig.ball(0.1, 0.25F * (cell + 0.5F) + 0.02F * shift, bounce));
    }
    return balls;
}

void addTallBin(Rig& rig) {
    rig.floor();
    for (const float side : {0.0F, 1.25F}) {
        rig.fixed<Plane3D>({40, 4, Alignment::YZ}, {side, 0, 0});
        rig.fixed<Plane3D>({4, 40, Alignment::XY}, {0, 0, side});
    }
}

} // namespace

TEST(BallAgainstBall, ACradleOnAFloorPassesItsSpeedToTheLastBallWhateverTheGap) {
    for (const double tickRate : tickRates) {
        for (const double gap : {0.0, 1e-6, 1e-3}) {
            Rig rig(tickRate);
            rig.floor();
            const Bounce steel{.restitution = 1, .friction = 0, .rollingResistance = 0};
            BallList row{rig.ball(0.1, {-1, 0.1, 0}, steel)};
            for (int place = 0; place < 6; ++place) row.push_back(rig.ball(0.1, {place * (0.2 + gap), 0.1, 0}, steel));
            rig.run(1);
            row.front().setVelocity({2, 0, 0});
            rig.run(1);
            EXPECT_TRUE(near(row.back().velocity(), {2, 0, 0}, 1e-9));
            EXPECT_NEAR(row.back().position().x, 2.2, 1e-6);
            row.pop_back();
            EXPECT_TRUE(allRest(row));
        }
    }
}

TEST(BallAgainstBall, ARollingBallStopsOnARestingOneAndThenFollowsIt) {
    Rig rig;
    rig.floor({.friction = 1e6});
    const Bounce smooth{.restitution = 1, .friction = 2e-7, .rollingResistance = 0};
    const auto cue = rig.ball(0.25, {-2, 0.25, 0}, smooth);
    const auto object = rig.ball(0.25, {0, 0.25, 0}, smooth);
    cue.setVelocity({3.5, 0, 0});
    cue.setSpin({0, 0, -14});
    rig.run(2);
    EXPECT_TRUE(near(cue.velocity(), {1, 0, 0}, 1e-9));
    EXPECT_TRUE(near(object.velocity(), {2.5, 0, 0}, 1e-9));
}

TEST(BallAgainstBall, DeadBallsMoveOnTogether) {
    Rig rig;
    rig.scene.attach(Physics{.gravity = {}});
    BallList row;
    for (int place = 0; place < 4; ++place) row.push_back(rig.ball(0.25, {place * 0.5, 0, 0}, {.restitution = 0}));
    row.front().setVelocity({4, 0, 0});
    rig.run(2);
    for (const auto& ball : row) EXPECT_TRUE(near(ball.velocity(), {1, 0, 0}, 1e-5));
}

TEST(Pile, APileSleepsWithSmallOverlapsAndFallsWhenItsFloorGoes) {
    for (const double tickRate : tickRates) {
        Rig rig(tickRate);
        addTallBin(rig);
        const BallList balls =
            pour(rig, 300, {.restitution = 0.3, .friction = tickRate == 60 ? 0 : 0.5, .rollingResistance = 0});
        // A pile with no friction slumps for a long while first.
        while (!allRest(balls) && rig.scene.time().count() < 30) rig.run(1);
        EXPECT_TRUE(allRest(balls)) << tickRate;
        EXPECT_LT(worstOverlap(balls), 0.02);

        const double energy = totalEnergy(balls);
        rig.scene.root().children().front().remove();
        rig.run(0.1);
        const auto fallen = [](const auto& ball) { return ball.position().y < 0.09; };
        EXPECT_GE(std::count_if(balls.begin(), balls.end(), fallen), 10);
        EXPECT_LE(totalEnergy(balls), energy + 1e-3);
    }
}

TEST(Pile, SleepsPieceByPieceAndLeavesNoBallHanging) {
    Rig rig;
    addTallBin(rig);
    const BallList balls = pour(rig, 600, {.restitution = 0.3, .rollingResistance = 0});
    bool partlyAsleep = false;
    while (!allRest(balls) && rig.scene.time().count() < 30) {
        rig.tick();
        const auto asleep = std::count_if(balls.begin(), balls.end(), [](const auto& ball) { return ball.atRest(); });
        partlyAsleep |= asleep > 100 && asleep < 590;
    }
    EXPECT_TRUE(partlyAsleep);
    EXPECT_TRUE(allRest(balls));
    EXPECT_LT(worstOverlap(balls), 0.02);
    for (const auto& ball : balls) {
        // A contact can bear weight if it is below, or so little above that friction (0.25 between balls) outweighs it.
        const auto bears = [&](const auto& other) {
            const glm::dvec3 apart = other.position() - ball.position();
            return glm::length(apart) < 0.205 && apart.y < 0.25 * std::hypot(apart.x, apart.z);
        };
        EXPECT_TRUE(ball.position().y < 0.105 || std::any_of(balls.begin(), balls.end(), bears)) << ball.position().y;
    }
}

TEST(Pile, SleepsOnWhenABallCreepsIntoIt) {
    Rig rig;
    rig.floor();
    BallList balls{rig.ball(0.25, {0, 0.25, 0}), rig.ball(0.25, {0, 0.75, 0})};
    balls.push_back(rig.ball(0.25, {0.53, 0.25, 0}, {.velocity = {-0.01, 0, 0}, .friction = 0}));
    rig.run(2);
    for (int tick = 0; tick < 120; ++tick) {
        rig.tick();
        ASSERT_TRUE(balls.front().atRest());
    }
    EXPECT_TRUE(allRest(balls));
}

TEST(Pile, ABallFallsWhenTheOneBelowItIsRemoved) {
    Rig rig;
    rig.floor();
    const BallList stack{rig.ball(0.25, {0, 0.25, 0}), rig.ball(0.25, {0, 0.75, 0}), rig.ball(0.25, {0, 1.25, 0})};
    rig.run(3);
    ASSERT_TRUE(allRest(stack));
    EXPECT_NEAR(stack[2].position().y, 1.25, 0.01);
    stack[0].node().remove();
    rig.run(5);
    EXPECT_NEAR(stack[2].position().y, 0.75, 0.01);
}

TEST(Pile, AHeavyBallDoesNotSinkIntoLightOnes) {
    Rig rig;
    addTallBin(rig);
    BallList balls = pour(rig, 100, {.restitution = 0.3});
    balls.push_back(rig.ball(0.4, {0.6, 2, 0.6}, {.restitution = 0.3, .mass = 200}));
    rig.run(10);
    EXPECT_TRUE(allRest(balls));
    EXPECT_LT(worstOverlap(balls), 0.02);
}

TEST(Pile, CostsOtherBallsNoneOfTheirExactness) {
    Rig rig;
    addTallBin(rig);
    pour(rig, 100, {.restitution = 0.3});
    const auto apart = rig.ball(0.25, {3, 2.25, 3}, {.restitution = 1});
    rig.run(3);
    const double sinceApex = std::remainder(3, 2 * std::sqrt(4 / gravity));
    EXPECT_NEAR(apart.position().y, 2.25 - gravity * sinceApex * sinceApex / 2, 1e-9);
}

TEST(Pile, GivesTheSameBitsOnEveryRunAndAtAnyThreadCount) {
    const auto outcome = [](std::size_t threads) {
        const deuce::detail::ThreadLimit limit(threads);
        Rig rig;
        addTallBin(rig);
        const BallList balls = pour(rig, 200, {});
        rig.run(2);
        std::vector<glm::dvec3> places;
        for (const auto& ball : balls) places.push_back(ball.position());
        return places;
    };
    EXPECT_EQ(outcome(1), outcome(4));
}

TEST(ClosedRoom, NoBallEscapesAndEnergyNeverGrows) {
    EXPECT_TRUE(holds(25, [] {
        const auto anyVector = [](double most) {
            return glm::dvec3{anyBetween(-most, most), anyBetween(-most, most), anyBetween(-most, most)};
        };
        const auto anyShare = [] { return std::clamp(anyBetween(-0.2, 1.3), 0.0, 1.0); };
        Rig rig(*rc::gen::elementOf(tickRates));
        rig.room(2, {.restitution = anyShare(), .friction = anyShare()});
        rig.fixed<Box>({0.9, 0.4, 0.7}, {0.6, 0.1, 0.6}).lookAt(anyVector(9));
        rig.fixed<Sphere>({.radius = 0.4}, {1.6, anyBetween(-0.2, 0.4), 1.4});
        rig.fixed<Cylinder>({.radius = 0.2, .height = 1}, {0.5, 0.2, 1.6}).lookAt(anyVector(9));

        BallList balls;
        const double speed = anyBetween(0, 1) < 0.3 ? 100 : 4;
        for (int ball = 0, count = static_cast<int>(anyBetween(1, 50)); ball < count; ++ball) {
            const glm::vec3 cell(ball % 5, ball / 25 + 3, ball / 5 % 5);
            balls.push_back(rig.ball(anyBetween(0.05, 0.19), 0.4F * (cell + 0.5F),
                                     {anyVector(speed), anyVector(30), anyShare(), anyShare(), anyShare() / 10}));
        }
        double least = totalEnergy(balls);
        for (int look = 0; look < 120; ++look) {
            rig.run(1.0 / 30);
            // Moving a pile's balls out of each other may lift them by a hundredth of a radius.
            const double energy = totalEnergy(balls);
            RC_ASSERT(energy <= least * (1 + 1e-6) + gravity * 1e-3 * static_cast<double>(balls.size() - 1));
            least = std::min(least, energy);
            for (const auto& ball : balls) {
                const glm::dvec3 offCentre = glm::abs(ball.position() - 1.0);
                RC_ASSERT(std::max({offCentre.x, offCentre.y, offCentre.z}) <= 1 - 0.9 * radiusOfBall(ball));
            }
        }
    }));
}

} // namespace deuce::test
