#include "mechanics_rig.hpp"
#include "support/property.hpp"

#include <numbers>

namespace deuce::test {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Lathe::Options bowlOf(int segments) {
    Lathe::Options bowl;
    for (int point = 0; point <= segments; ++point) {
        const double angle = fullTurn / 4 * point / segments;
        bowl.profile.emplace_back(std::sin(angle), 1 - std::cos(angle));
    }
    return bowl;
}

/// Runs the scene, and checks that the ball neither hits anything nor changes its energy by more than `share`.
void expectSmoothRun(Rig& rig, const Attached<Bounce>& ball, double seconds, double share) {
    std::vector<Impact> impacts;
    rig.tick();
    record(ball, impacts);
    const double energy = energyOf(ball);
    while (rig.scene.time().count() < seconds) {
        rig.tick();
        ASSERT_NEAR(energyOf(ball), energy, share * energy) << "at " << rig.scene.time().count();
    }
    EXPECT_EQ(impacts.size(), 0U);
}

} // namespace

TEST(SmoothSurface, ABallCirclesInsideAFacetedConeWithItsEnergy) {
    for (const double tickRate : tickRates) {
        for (const double friction : {0.0, 1.0}) {
            Rig rig(tickRate);
            rig.fixed<Mesh>(gridMesh(32, 1, true, [](double u, double v) {
                return (0.2 + 3 * v) * glm::dvec3(std::cos(fullTurn * (u - 1.0 / 64)), 0.75 * std::cos(fullTurn / 64),
                                                  std::sin(fullTurn * (u - 1.0 / 64)));
            }));
            const auto ball = rig.ball(0.125, {2, 1.5 + 0.15625, 0},
                                       {.velocity = {0, 0, 3},
                                        .spin = friction * glm::dvec3(19.2, 14.4, 0),
                                        .friction = friction,
                                        .rollingResistance = 0});
            expectSmoothRun(rig, ball, 5, friction == 0 ? 1e-6 : 0.01);
        }
    }
}

TEST(SmoothSurface, ABallSwingsThroughTheBottomOfASpunBowl) {
    for (const double sideways : {0.0, 1e-4, 0.3}) {
        Rig rig;
        rig.fixed<Lathe>(bowlOf(16));
        const auto ball =
            rig.ball(0.1, {0.6, 0.4, 0},
                     {.velocity = {0, 0, sideways}, .restitution = 0, .friction = 0, .rollingResistance = 0});
        rig.run(0.3);
        expectSmoothRun(rig, ball, 10, 1e-3);
    }
}

TEST(SmoothSurface, ABallRocksThroughTheAxisOfAFineBowlWithItsEnergy) {
    for (const int segments : {150, 260, 500}) {
        for (const double angle : {0.03, 0.05, 0.08}) {
            Rig rig;
            rig.fixed<Lathe>(bowlOf(segments));
            const auto ball = rig.ball(0.1, {0.9 * std::sin(angle), 1 - 0.9 * std::cos(angle), 0},
                                       {.friction = 1, .rollingResistance = 0});
            rig.run(0.3);
            const double energy = energyOf(ball);
            rig.run(60);
            EXPECT_NEAR(energyOf(ball), energy, 0.03 * (energy - 0.1 * gravity)) << segments << " from " << angle;
        }
    }
}

TEST(SmoothSurface, ABallHoldsToTheTopOfAFacetedLoopOnlyIfItIsFastEnough) {
    for (const double speed : {6.0, 7.5}) {
        Rig rig;
        rig.fixed<Mesh>(gridMesh(24, 1, true, [](double u, double v) {
            const double angle = fullTurn * (u - 1.0 / 48);
            return glm::dvec3(std::sin(angle), -std::cos(angle), 2 * v - 1) / std::cos(fullTurn / 48) +
                   glm::dvec3(0, 1, 0);
        }));
        const auto ball = rig.ball(0.125, {0, 0.125, 0}, moving({speed, 0, 0}));
        double inmost = 1;
        for (int tick = 0; tick < 60; ++tick) {
            rig.tick();
            inmost = std::min(inmost, distance(ball.position(), {0, 1, 0}));
        }
        EXPECT_EQ(inmost > 0.87, speed > std::sqrt(5 * gravity * 0.875)) << inmost;
    }
}

TEST(SmoothSurface, ABallRunsDownATwistedTubeWithNoImpact) {
    for (const int corners : {14, 21, 33, 40}) {
        for (const double friction : {0.0, 1.0}) {
            Rig rig;
            rig.fixed<Mesh>(gridMesh(corners, 400, true, [](double u, double v) {
                const glm::dvec3 outward(std::cos(4 * fullTurn * v), 0, std::sin(4 * fullTurn * v));
                return outward * (1 + 0.2 * std::cos(fullTurn * u)) +
                       glm::dvec3(0, 10 - 4 * v + 0.2 * std::sin(fullTurn * u), 0);
            }));
            const auto ball =
                rig.ball(0.1, {1, 9.88, 0.2}, {.restitution = 0, .friction = friction, .rollingResistance = 0});
            rig.run(0.5);
            ball.setRestitution(0.7);
            expectSmoothRun(rig, ball, 5, 0.002);
        }
    }
}

TEST(SmoothSurface, ABallLeavesAFacetedDomeWhereItWouldLeaveARoundOne) {
    Rig rig(240);
    rig.fixed<GeodesicSphere>({.radius = 2, .fractures = 24});
    const auto ball = rig.ball(0.125, {0, 2.125, 0}, moving({0.3, 0, 0.1}));
    std::vector<Impact> impacts;
    record(ball, impacts);
    rig.run(2);
    const double cosine = (2 + 0.1 / (gravity * 2.125)) / 3;
    EXPECT_NEAR(std::hypot(ball.velocity().x, ball.velocity().z), std::sqrt(gravity * 2.125 * cosine) * cosine,
                0.1); // A facet spans 4°.
    EXPECT_EQ(impacts.size(), 0U);
}

TEST(SmoothSurface, ABallCrossesAShadedBendWithItsSpeedButBumpsAtACrease) {
    for (const bool smooth : {true, false}) {
        for (const double rise : {1.0, -1.0}) {
            Mesh::Options ramp = gridMesh(
                2, 1, false, [=](double u, double v) { return glm::dvec3(8 * u - 4, u > 0.75 ? rise : 0, 2 * v - 1); });
            if (!smooth) {
                std::vector<glm::vec3> corners;
                for (const std::uint32_t index : std::exchange(ramp.indices, {}))
                    corners.push_back(ramp.positions[index]);
                ramp.positions = corners;
            }
            Rig rig;
            rig.fixed<Mesh>(ramp);
            const auto ball = rig.ball(0.125, {-1, 0.125, 0.25},
                                       {.velocity = {3, 0, 0}, .spin = {0, 0, -24}, .rollingResistance = 0});
            std::vector<Impact> impacts;
            record(ball, impacts);
            const double energy = energyOf(ball);
            rig.run(0.8);
            EXPECT_EQ(impacts.empty(), smooth);
            EXPECT_EQ(std::abs(energyOf(ball) - energy) < 1e-6, smooth);
        }
    }
}

TEST(SmoothSurface, ABallRollsOverFineHillsAtACostThatIgnoresTheirTriangles) {
    const auto arcsOver = [](int cells) {
        Rig rig;
        rig.fixed<Mesh>(gridMesh(cells, cells, false, [](double u, double v) {
            const glm::dvec2 at(12 * u - 6, 12 * v - 6);
            return glm::dvec3(at.x, 0.04 * dot(at, at) + 0.1 * std::sin(at.x) * std::cos(at.y), at.y);
        }));
        const auto ball = rig.ball(0.2, {4, 0.9, 1},
                                   {.velocity = {0, 0, 1}, .restitution = 0, .friction = 1, .rollingResistance = 0});
        rig.run(1);
        expectSmoothRun(rig, ball, 10, 0.01);
        return worldOf(rig).arcCount;
    };
    EXPECT_LT(arcsOver(200), 2 * arcsOver(20));
}

TEST(CurvedCollider, ABallComesToRestAtTheBottomOfEveryKindOfHollow) {
    const std::vector<std::function<void(Rig&)>> hollows{
        [](Rig& rig) { rig.fixed<Lathe>(bowlOf(16)); },
        [](Rig& rig) {
            rig.fixed<Lathe>({.profile = {{0, 0}, {1, 1}}});
        },
        [](Rig& rig) {
            rig.fixed<Lathe>({.profile = {{0.05, -1}, {0.05, 0}, {1, 0.6}}});
        },
        [](Rig& rig) {
            rig.fixed<Lathe>({.profile = {{0, 0}, {1, 0.6}}, .segmentsW = 16});
        },
        [](Rig& rig) {
            rig.fixed<Sphere>({.radius = 1}, {0, 1, 0}, {.hollow = true});
        },
        [](Rig& rig) {
            rig.fixed<GeodesicSphere>({.radius = 1}, {0, 1, 0}, {.hollow = true});
        },
        [](Rig& rig) {
            rig.fixed<Hedra>({2, 2, 2}, {0, 1, 0}, {.hollow = true});
        },
        [](Rig& rig) {
            rig.fixed<Box>({1, 1, 1}, {0, 0.8, 0}, {.hollow = true}).lookAt({1, 2, 1});
        },
        [](Rig& rig) {
            rig.fixed<Cylinder>({.radius = 0.6, .height = 1}, {0, 0.7, 0}, {.hollow = true}).rotateZ(25);
        },
        [](Rig& rig) {
            rig.fixed<Torus>({.radius = 1, .tubeRadius = 0.5}, {0, 1.5, 0}, {.hollow = true}).rotateX(90);
        },
    };
    for (std::size_t kind = 0; kind < hollows.size(); ++kind) {
        for (const float aside : {0.0F, 0.2F}) {
            Rig rig;
            hollows[kind](rig);
            const auto ball = rig.ball(0.1, {aside, 0.7, 0}, {.velocity = {0, 0, 2 * aside}, .restitution = 0.5});
            while (!ball.atRest() && rig.scene.time().count() < 60) rig.run(1);
            EXPECT_TRUE(ball.atRest()) << kind << " from " << aside;
            EXPECT_TRUE(ball.position().y > 0 && ball.position().y < 0.35)
                << kind << " from " << aside << ": " << ball.position().y;
            EXPECT_LT(worldOf(rig).arcCount, 60'000U) << kind << " from " << aside;
        }
    }
}

TEST(CurvedCollider, ABallThatIsDroppedDownTheAxisOfASmallRingSitsInIt) {
    Rig rig;
    rig.fixed<Torus>({.radius = 0.375, .tubeRadius = 0.125});
    const auto ball = rig.ball(0.5, {0, 2, 0});
    rig.run(10);
    EXPECT_TRUE(ball.atRest());
    EXPECT_TRUE(near(ball.position(), {0, 0.5, 0}, 1e-5));
}

TEST(CurvedCollider, ABallCirclesTheFloorOfACupWithItsEnergy) {
    Rig rig;
    rig.fixed<Cylinder>({.radius = 1.125, .height = 2, .topCap = false}, {0, 1, 0});
    const auto ball = rig.ball(0.125, {1, 0.125, 0}, moving({0, 0, 2}));
    rig.run(5);
    EXPECT_TRUE(near(ball.position(), {std::cos(10.0), 0.125, std::sin(10.0)}, 1e-4));
}

TEST(CurvedCollider, ABallRollsOffAMeshAsItDoesOffABox) {
    const auto landing = [](bool mesh) {
        Rig rig;
        if (mesh) rig.fixed<Extrusion>({.outline = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, .depth = 2});
        if (!mesh) rig.fixed<Box>({2, 2, 2});
        const auto ball = rig.ball(0.125, {0.5, 1.125, -0.25},
                                   {.velocity = {0.5, 0, 0.25}, .spin = {2, 0, -4}, .rollingResistance = 0});
        rig.run(2);
        return ball.position();
    };
    EXPECT_TRUE(near(landing(true), landing(false), 1e-4));
}

TEST(CurvedCollider, ABallInsideASolidComesOutWithNoSpeed) {
    for (int kind = 0; kind < 4; ++kind) {
        Rig rig;
        rig.scene.attach(Physics{.gravity = {}});
        if (kind == 0) rig.fixed<Cone>({.radius = 4, .height = 4});
        if (kind == 1) rig.fixed<Hedra>({6, 6, 6});
        if (kind == 2) rig.fixed<Torus>({.radius = 3, .tubeRadius = 1.5}, {3, 0, 0});
        if (kind == 3) rig.fixed<Extrusion>({.outline = {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}, .depth = 4});
        const auto ball = rig.ball(0.25, {});
        rig.run(1);
        EXPECT_GT(length(ball.position()), 1.6) << kind;
        EXPECT_EQ(ball.velocity(), glm::dvec3(0));
    }
}

TEST(CurvedCollider, BallsPileUpAndSleepInABowl) {
    for (const bool mesh : {false, true}) {
        Rig rig;
        if (mesh) rig.fixed<GeodesicSphere>({.radius = 1}, {0, 1, 0}, {.hollow = true});
        if (!mesh) rig.fixed<Lathe>(bowlOf(16));
        std::vector<Attached<Bounce>> balls;
        for (int ball = 0; ball < 64; ++ball) {
            const glm::dvec3 cell = glm::ivec3(ball % 4, ball / 16, ball / 4 % 4);
            balls.push_back(rig.ball(0.1, 0.22F * glm::vec3(cell + glm::dvec3(-1.4, 2.5, -1.6)), {.restitution = 0.3}));
        }
        rig.run(15);
        for (const auto& ball : balls) {
            EXPECT_TRUE(ball.atRest()) << mesh;
            EXPECT_LT(distance(ball.position(), {0, 1, 0}), 0.901);
        }
    }
}

TEST(GroupCollider, CoversTheShapesBelowItAsTheyComeAndGo) {
    Rig rig;
    const auto course = rig.scene.root().add<Group>();
    const auto collider = course.attach(Collider{});
    const auto lower = course.add<Group>().add<Cone>({.radius = 4, .height = 1});
    lower.rotateX(180);
    const auto upper = course.add<Box>({4, 1, 4});
    upper.setPosition({0, 2, 0});
    course.add<Line3D>();
    const auto ball = rig.ball(0.25, {0, 3, 0});
    course.addChild(ball.node());
    std::vector<Impact> impacts;
    record(ball, impacts);
    rig.run(3);
    EXPECT_NEAR(ball.position().y, 2.75, 1e-9);
    EXPECT_EQ(impacts.at(0).other, course);

    rig.scene.root().addChild(upper);
    collider.setRestitution(0);
    rig.run(0.8);
    EXPECT_NEAR(ball.position().y, 0.75, 1e-6);
    collider.detach();
    rig.run(1);
    EXPECT_LT(ball.position().y, -1);
}

TEST(MeshCollider, SkipsDegenerateTrianglesAndRefusesAMeshOfNothingElse) {
    Rig rig;
    const std::vector<glm::vec3> corners{{-2, 0, -2}, {2, 0, -2}, {0, 0, 2}, {0, 0, -2}};
    rig.fixed<Mesh>({.positions = corners, .indices = {0, 1, 2, 0, 0, 1, 0, 3, 1}});
    const auto line = rig.scene.root().add<Mesh>("line", {.positions = corners, .indices = {0, 3, 1}});
    EXPECT_TRUE(refuses([&] { line.attach(Collider{}); }, {"/line", "positions", "degenerate"}));
    const auto ball = rig.ball(0.25, {0, 1, 0});
    rig.run(5);
    EXPECT_TRUE(near(ball.position(), {0, 0.25, 0}, 1e-9));
}

TEST(ClosedMesh, NoBallEscapesAndEnergyGrowsOnlyIfItMoves) {
    EXPECT_TRUE(holds(24, [] {
        const auto anyVector = [](double most) {
            return glm::dvec3{anyBetween(-most, most), anyBetween(-most, most), anyBetween(-most, most)};
        };
        // Each point is on its own ray from the centre, at a distance of 1 to 1.5.
        const double roughness = anyBetween(0, 0.5);
        const int rows = static_cast<int>(anyBetween(5, 12));
        Rig rig(*rc::gen::elementOf(tickRates));
        const Node shell = rig.fixed<Mesh>(gridMesh(2 * rows, rows, true, [&](double u, double v) {
            if (v == 0 || v == 1) return glm::dvec3(0, 1.2 - 2.4 * v, 0);
            const double ring = std::sin(fullTurn / 2 * v);
            return anyBetween(1, 1 + roughness) *
                   glm::dvec3(ring * std::cos(fullTurn * u), std::cos(fullTurn / 2 * v), ring * std::sin(fullTurn * u));
        }));
        const bool moves = anyBetween(0, 1) < 0.5;
        if (moves) {
            shell.attach([turn = anyVector(300), sway = anyVector(0.5)](Node node, const Tick& tick) {
                node.rotateX(turn.x * tick.dt);
                node.rotateZ(turn.z * tick.dt);
                node.setPosition(std::sin(5 * tick.time) * sway);
            });
        }
        std::vector<Attached<Bounce>> balls;
        const double speed = anyBetween(0, 1) < 0.3 ? 60 : 3;
        for (int ball = 0, count = static_cast<int>(anyBetween(1, 12)); ball < count; ++ball) {
            const glm::vec3 cell(ball % 3 - 1, ball / 9, ball / 3 % 3 - 1);
            balls.push_back(rig.ball(anyBetween(0.02, 0.14), 0.3F * cell,
                                     {anyVector(speed), anyVector(20), anyBetween(0, 0.9), anyBetween(0, 1)}));
        }
        double least = energyOf(balls);
        for (int look = 0; look < 90; ++look) {
            rig.run(1.0 / 30);
            // Moving a pile's balls out of each other may lift them by a hundredth of a radius.
            RC_ASSERT(moves || energyOf(balls) <= least + 1e-6 * std::abs(least) + 1e-6 +
                                                      gravity * 1e-3 * static_cast<double>(balls.size() - 1));
            least = std::min(least, energyOf(balls));
            for (const auto& ball : balls)
                RC_ASSERT(distance(ball.position(), glm::dvec3(shell.position())) < std::max(1 + roughness, 1.2));
        }
    }));
}

} // namespace deuce::test
