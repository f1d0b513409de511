#include "dynamics/aabb_tree.hpp"
#include "dynamics/ball_grid.hpp"
#include "dynamics/flight.hpp"
#include "dynamics/impulse.hpp"
#include "dynamics/pile/pile_solver.hpp"
#include "dynamics/rotation.hpp"
#include "dynamics/surfaces/surfaces.hpp"
#include "dynamics/time_of_impact.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"

namespace deuce::test {

namespace parts = detail::physics;

TEST(PhysicsParts, TopspinPushesABallDownAndDragHoldsItBack) {
    const parts::Body body{.radius = 1, .mass = glm::radians(180.0), .drag = 0.5, .lift = 1};
    const glm::dvec3 force = airForce(body, {.airDensity = 2}, {.velocity = {4, 0, 0}, .spin = {0, 0, -2}});
    EXPECT_TRUE(near(force, {-8, -4, 0}, 1e-12));
}

TEST(PhysicsParts, TheTimeOfImpactOnAnEdgeIsTheTrueRoot) {
    parts::Arc arc;
    arc.setParabola({.position = {1.6, 5, 0}}, {{0, -2, 0}}, 0, 9);
    const parts::Obstacle box{.surface = parts::makeBoxSurface({1, 1, 1})};
    EXPECT_NEAR(timeOfImpact(arc, 1, box, 0, 0, 9).time, std::sqrt(5 - 1.8), 1e-9);
    EXPECT_EQ(timeOfImpact(arc, 0.599, box, 0, 0, 9).time, parts::never);
}

TEST(PhysicsParts, AnImpulseKeepsMomentumAndAddsNoEnergy) {
    EXPECT_TRUE(holds(100, [] {
        const auto anyVector = [] { return glm::dvec3{anyBetween(-5, 5), anyBetween(-5, 5), anyBetween(-5, 5)}; };
        const parts::Body light{.radius = 1, .mass = 1};
        const parts::Body heavy{.radius = 1, .mass = 3};
        parts::State first{{}, anyVector(), anyVector()};
        parts::State second{{}, anyVector(), anyVector()};
        const auto energy = [&] {
            return dot(first.velocity, first.velocity) + 0.4 * dot(first.spin, first.spin) +
                   3 * (dot(second.velocity, second.velocity) + 0.4 * dot(second.spin, second.spin));
        };
        const glm::dvec3 momentum = first.velocity + 3.0 * second.velocity;
        const double before = energy();
        collide(light, first, heavy, second, {parts::unit(anyVector()), anyBetween(0, 1), anyBetween(0, 2)});
        RC_ASSERT(distance(first.velocity + 3.0 * second.velocity, momentum) < 1e-12);
        RC_ASSERT(energy() <= before + 1e-12);
    }));
}

TEST(PhysicsParts, BothBroadPhasesFindJustTheBoxesThatOverlap) {
    EXPECT_TRUE(holds(5, [] {
        std::vector<parts::Aabb> boxes;
        parts::BallGrid grid;
        for (parts::Id id = 0; id < 400; ++id) {
            const glm::dvec3 centre{anyBetween(-3, 3), anyBetween(-3, 3), anyBetween(-3, 3)};
            boxes.push_back(parts::Aabb::around(centre, glm::dvec3(anyBetween(0.1, id % 50 == 0 ? 4 : 0.4))));
            grid.place(id, boxes.front());
            grid.place(id, boxes.back());
        }
        parts::AabbTree tree;
        tree.build(boxes);
        for (std::size_t query = 0; query < 60; ++query) {
            std::vector<parts::Id> expected;
            std::vector<parts::Id> inGrid;
            std::vector<parts::Id> inTree;
            for (parts::Id id = 0; id < boxes.size(); ++id) {
                if (boxes[id].overlaps(boxes[query])) expected.push_back(id);
            }
            grid.findOverlapping(boxes[query], inGrid);
            tree.forEachOverlapping(boxes[query], [&](parts::Id id) { inTree.push_back(id); });
            std::sort(inGrid.begin(), inGrid.end());
            std::sort(inTree.begin(), inTree.end());
            RC_ASSERT(inGrid == expected);
            RC_ASSERT(inTree == expected);
        }
    }));
}

TEST(PhysicsParts, TheGridKeepsUpWithMovesAndRemovalsHoweverDenseOrFar) {
    EXPECT_TRUE(holds(20, [] {
        const glm::dvec3 middle(std::pow(10, anyBetween(0, 6)) * anyBetween(-1, 1));
        const double spread = std::pow(10, anyBetween(-2, 1));
        const auto anyBox = [&] {
            const glm::dvec3 offset{anyBetween(-1, 1), anyBetween(-1, 1), anyBetween(-1, 1)};
            return parts::Aabb::around(middle + spread * offset, {anyBetween(0.1, 0.5), anyBetween(0.1, 2), 0.1});
        };
        constexpr parts::Id count = 150;
        parts::BallGrid grid;
        std::vector<parts::Id> found;
        for (parts::Id step = 0; step < 3 * count; ++step) {
            const parts::Id moved = step % count;
            grid.place(moved, anyBox());
            grid.remove((moved + 1 + step * step % (count - 1)) % count);
            std::vector<parts::Id> expected;
            for (parts::Id id = 0; id < count; ++id) {
                if (grid.boxOf(id).overlaps(grid.boxOf(moved))) expected.push_back(id);
            }
            grid.findOverlapping(grid.boxOf(moved), found);
            std::sort(found.begin(), found.end());
            RC_ASSERT(std::includes(found.begin(), found.end(), expected.begin(), expected.end()));
            RC_ASSERT(std::adjacent_find(found.begin(), found.end()) == found.end());
            for (const parts::Id id : found) {
                RC_ASSERT(grid.boxOf(id).overlaps(grid.boxOf(moved).grown(1e-6 * (length(middle) + spread + 2))));
            }
        }
    }));
}

TEST(PhysicsParts, ThePileSolverFindsTheLoadsInAStack) {
    parts::PileSolver solver;
    solver.reset(std::array<parts::Id, 2>{0, 2});
    solver.setBall(0, {.invMass = 1, .force = {0, -10, 0}});
    solver.setBall(1, {.invMass = 0.5F, .force = {0, -10, 0}});
    solver.addContact(0, {.first = 1, .second = 0, .normal = {0, 1, 0}, .radius = 1});
    solver.addContact(0, {.first = 0, .normal = {0, 1, 0}, .radius = 1, .wall = true});
    solver.solve(1.0 / 60, 4);
    EXPECT_NEAR(solver.slabs[0].forward[0].normalForce, 20, 1e-3);
    EXPECT_NEAR(solver.slabs[0].forward[1].normalForce, 30, 1e-3);
}

TEST(PhysicsParts, RotationsAgreeWithTheCLibrary) {
    EXPECT_TRUE(holds(200, [] {
        const glm::dvec3 axis = parts::unit({anyBetween(-1, 1), anyBetween(-1, 1), anyBetween(0.1, 1)});
        const double angle = anyBetween(0, 40);
        RC_ASSERT(length(parts::rotationBy(angle * axis) - glm::angleAxis(angle, axis)) < 1e-13);
        RC_ASSERT(distance(parts::turnOf(glm::angleAxis(angle / 13, axis)), angle / 13 * axis) < 1e-14);
    }));
}

} // namespace deuce::test
