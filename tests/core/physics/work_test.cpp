#include "rig.hpp"

#include "systems/physics/simulation.hpp"

namespace deuce::test {

namespace {

/// How many world transforms physics computes in one tick, once the scene is running.
std::uint64_t transformsInATick(Rig& rig) {
    rig.tick();
    const auto& transforms = detail::stateOf(rig.scene).findSystem<detail::physics::Simulation>()->transforms;
    const std::uint64_t before = transforms.updateCount;
    rig.tick();
    return transforms.updateCount - before;
}

} // namespace

TEST(PhysicsWork, ReadingABallComputesOnlyTheTransformsAboveIt) {
    for (const bool sharedParent : {false, true}) {
        const auto workFor = [sharedParent](int count) {
            Rig rig;
            const auto top = rig.scene.root().add<Group>();
            for (int place = 0; place < count; ++place) {
                const auto group = top.add<Group>();
                const auto ball = group.add<Sphere>().attach(Bounce{.hitsBalls = false});
                (sharedParent ? top : group).attach([ball, place](Node node, const Tick&) {
                    node.setScale(glm::vec3(1 + 1e-3 * (place % 2) - 1e-3 * ball.velocity().y));
                });
            }
            return transformsInATick(rig);
        };
        EXPECT_LE(workFor(2000), 10 * workFor(200));
        EXPECT_GE(workFor(200), 200U);
    }
}

TEST(PhysicsWork, NestedCollidersCostOneTransformEach) {
    Rig rig;
    Node node = rig.fixed<Box>({});
    node.attach([](Node top, const Tick&) { top.rotateY(1); });
    for (int depth = 1; depth < 2000; ++depth) {
        node = node.add<Box>();
        node.attach(Collider{});
    }
    // Once as the tick forgets the last one's motion, and once for its own.
    EXPECT_EQ(transformsInATick(rig), 2 * 2000U);
}

} // namespace deuce::test
