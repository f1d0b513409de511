#include "support/expect.hpp"
#include "support/property.hpp"

#include <deuce/core.hpp>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace deuce::test {
namespace {

glm::vec3 forwardOf(Node node) { return glm::normalize(glm::vec3(node.worldTransform()[2])); }

glm::vec3 anyVector(double least, double most) {
    return {anyBetween(least, most), anyBetween(least, most), anyBetween(least, most)};
}

TEST(Transform, WorldPositionFollowsAParentWithNoTick) {
    const Scene scene;
    const Group parent = scene.root().add<Group>();
    const Group child = parent.add<Group>();
    child.setPosition({0, 2, 0});
    EXPECT_TRUE(near(child.worldPosition(), {0, 2, 0}));
    parent.setPosition({1, 0, 0});
    EXPECT_TRUE(near(child.worldPosition(), {1, 2, 0}));
}

TEST(Transform, RotateUsesTheParentsAxisAndTiltItsOwn) {
    const Scene scene;
    const Group turned = scene.root().add<Group>();
    turned.rotateY(90);
    EXPECT_TRUE(near(forwardOf(turned), {1, 0, 0}));
    turned.rotateX(90);
    EXPECT_TRUE(near(forwardOf(turned), {1, 0, 0}));

    const Group tilted = scene.root().add<Group>();
    tilted.pan(90);
    tilted.tilt(90);
    EXPECT_TRUE(near(forwardOf(tilted), {0, -1, 0}));
    tilted.roll(33);
    EXPECT_TRUE(near(forwardOf(tilted), {0, -1, 0}));
}

TEST(Transform, AMillionTurnsKeepTheRotationUnit) {
    const Scene scene;
    const Group node = scene.root().add<Group>();
    for (int turn = 0; turn < 1'000'000; ++turn) {
        node.rotateY(1);
        node.tilt(1);
    }
    EXPECT_NEAR(glm::length(node.rotation()), 1, 1e-5);
}

TEST(Transform, LookAtAimsAChildOfATurnedAndStretchedGroup) {
    const Scene scene;
    const Group group = scene.root().add<Group>();
    const Group child = group.add<Group>();
    group.rotateY(90);
    for (const glm::vec3 scale : {glm::vec3(1), glm::vec3(3, 1, -0.5)}) {
        group.setScale(scale);
        child.lookAt({3, 1, 2});
        EXPECT_TRUE(near(forwardOf(child), glm::normalize(glm::dvec3(3, 1, 2))));
    }
}

TEST(Transform, LookAtItsOwnPositionChangesNothing) {
    const Scene scene;
    const Group node = scene.root().add<Group>();
    node.setPosition({1, 2, 3});
    node.rotateZ(40);
    const glm::quat before = node.rotation();
    node.lookAt(node.worldPosition());
    EXPECT_EQ(node.rotation(), before);
}

TEST(Transform, NumbersThatAreNotFiniteAreRefusedAndChangeNothing) {
    const Scene scene;
    const Group node = scene.root().add<Group>("court").add<Group>("ball");
    node.setPosition({1, 2, 3});
    EXPECT_TRUE(refuses<InvalidArgument>(
        [&] {
            node.setPosition({0, NAN, 0});
        },
        {"setPosition", "/court/ball", "nan"}));
    EXPECT_TRUE(refuses([&] { node.moveTo({INFINITY, 0, 0}); }, {"moveTo", "inf"}));
    EXPECT_TRUE(refuses([&] { node.setScale({1, 1, NAN}); }, {"scale"}));
    EXPECT_TRUE(refuses([&] { node.setRotation({0, 0, 0, 0}); }, {"rotation"}));
    EXPECT_TRUE(refuses([&] { node.rotateX(NAN); }, {"angle"}));
    EXPECT_TRUE(refuses([&] { node.lookAt({NAN, 0, 0}); }, {"lookAt"}));
    EXPECT_EQ(node.worldTransform(), glm::translate(glm::mat4(1), {1, 2, 3}));
}

glm::mat4 productOfAncestors(Node node) {
    glm::mat4 world(1);
    for (; node.alive(); node = node.parent()) {
        const glm::mat4 moved = glm::translate(glm::mat4(1), node.position());
        world = glm::scale(moved * glm::mat4_cast(node.rotation()), node.scale()) * world;
    }
    return world;
}

bool descendsFrom(Node node, Node ancestor) {
    while (node.alive() && node != ancestor) node = node.parent();
    return node.alive();
}

TEST(Transform, AfterAnyEditsWorldIsTheProductOfTheAncestors) {
    EXPECT_TRUE(holds(30, [] {
        const Scene scene;
        std::vector<Node> nodes{scene.root()};
        const auto anyNode = [&] { return *rc::gen::elementOf(nodes); };
        for (int edit = 0; edit < 80; ++edit) {
            const Node node = anyNode();
            const Node other = anyNode();
            const double choice = anyBetween(0, 1);
            if (choice < 0.4) nodes.push_back(node.add<Group>());
            if (choice > 0.3 && choice < 0.6) node.setPosition(anyVector(-2, 2));
            if (choice > 0.5 && choice < 0.7) node.tilt(anyBetween(-180, 180));
            if (choice > 0.6 && choice < 0.8) node.setScale(anyVector(-1.2, 1.2));
            if (choice > 0.8 && !descendsFrom(node, other)) node.addChild(other);
            if (choice > 0.95 && node != scene.root()) node.remove();
            std::erase_if(nodes, [](Node known) { return !known.alive(); });

            const Node asked = anyNode();
            const glm::vec4 point(1, 2, 3, 1);
            RC_ASSERT(glm::distance(asked.worldTransform() * point, productOfAncestors(asked) * point) < 1e-3F);
        }
    }));
}

} // namespace
} // namespace deuce::test
