#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

TEST(Tree, ChildrenKeepTheOrderInWhichTheyCame) {
    const Scene scene;
    const Node a = scene.root().add<Group>("a");
    const Node b = scene.root().add<Box>("b");
    const Node c = scene.root().add<Sphere>("c");
    b.remove();
    const Node d = scene.root().add<Group>();
    EXPECT_EQ(scene.root().children(), (std::vector{a, c, d}));
    EXPECT_EQ(c.parent(), scene.root());
    EXPECT_FALSE(scene.root().parent().alive());
}

TEST(Tree, ReparentingKeepsTheLocalTransform) {
    const Scene scene;
    const Group from = scene.root().add<Group>();
    const Group to = scene.root().add<Group>();
    const Group child = from.add<Group>();
    to.setPosition({10, 0, 0});
    child.setPosition({1, 2, 3});
    to.addChild(child);
    EXPECT_TRUE(near(child.position(), {1, 2, 3}));
    EXPECT_TRUE(near(child.worldPosition(), {11, 2, 3}));
    EXPECT_TRUE(from.children().empty());
}

TEST(Tree, ACycleIsRefusedByNameAndChangesNothing) {
    const Scene scene;
    const Group a = scene.root().add<Group>("alpha");
    const Group b = scene.root().add<Group>("beta");
    a.addChild(b);
    EXPECT_TRUE(refuses<InvalidArgument>([&] { b.addChild(a); }, {"alpha", "beta", "cycle"}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { a.addChild(a); }, {"alpha", "cycle"}));
    EXPECT_TRUE(refuses([&] { a.addChild(scene.root()); }, {"root"}));
    EXPECT_TRUE(refuses([&] { scene.root().remove(); }, {"root"}));
    EXPECT_EQ(b.parent(), a);
    EXPECT_EQ(a.parent(), scene.root());
}

TEST(Tree, ANodeOfAnotherSceneIsRefused) {
    Scene one;
    const Scene other;
    const Group stranger = other.root().add<Group>("stranger");
    EXPECT_TRUE(refuses([&] { one.root().addChild(stranger); }, {"stranger", "another scene"}));
    EXPECT_TRUE(refuses([&] { one.setCamera(other.camera()); }, {"another scene"}));
    EXPECT_EQ(stranger.parent(), other.root());
}

TEST(Tree, ARemovedNodeThrowsEvenAfterItsSlotIsReused) {
    const Scene scene;
    const Group parent = scene.root().add<Group>();
    const Sphere child = parent.add<Sphere>();
    parent.remove();
    for (int count = 0; count < 3; ++count) scene.root().add<Sphere>();
    EXPECT_FALSE(parent.alive());
    EXPECT_TRUE(refuses<StaleHandle>([&] { child.setPosition({1, 0, 0}); }, {"setPosition", "removed"}));
    EXPECT_TRUE(refuses<StaleHandle>([&] { parent.add<Box>(); }, {"add", "removed"}));
    EXPECT_TRUE(refuses<StaleHandle>([] { Node{}.remove(); }, {"no node"}));
}

TEST(Tree, HandlesFollowAMovedSceneAndOutliveIt) {
    Node node;
    {
        Scene first;
        node = first.root().add<Group>("kept");
        const Scene second = std::move(first);
        EXPECT_EQ(&node.scene(), &second);
        EXPECT_EQ(second.get("kept"), node);
    }
    const Scene later;
    later.root().add<Group>();
    EXPECT_FALSE(node.alive());
}

TEST(Tree, FindGivesTheFirstOfANameThatIsLeft) {
    const Scene scene;
    std::vector<Node> twins(3);
    for (Node& twin : twins) twin = scene.root().add<Group>("twin");
    EXPECT_EQ(scene.find("twin"), twins[0]);
    twins[1].remove();
    twins[0].remove();
    EXPECT_EQ(scene.find("twin"), twins[2]);
    EXPECT_TRUE(refuses([&] { return scene.get("Twin"); }, {"did you mean \"twin\""}));
    twins[2].remove();
    EXPECT_FALSE(scene.find("twin"));
    EXPECT_FALSE(scene.find(""));
    EXPECT_TRUE(refuses([&] { return scene.get("%s twin"); }, {"\"%s twin\""}));
}

TEST(Tree, ManyNamesAreFoundWhileOthersComeAndGo) {
    const Scene scene;
    std::vector<Node> nodes(5000);
    for (std::size_t at = 0; at < nodes.size(); ++at) nodes[at] = scene.root().add<Group>(std::to_string(at));
    for (std::size_t at = 0; at < nodes.size(); at += 3) nodes[at].remove();
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        ASSERT_EQ(scene.find(std::to_string(at)), at % 3 == 0 ? std::nullopt : std::optional(nodes[at])) << at;
    }
}

TEST(Tree, AsChecksTheType) {
    const Scene scene;
    const Node ball = scene.root().add<Sphere>("ball", {.radius = 2});
    EXPECT_EQ(ball.as<Sphere>().radius(), 2);
    EXPECT_TRUE(ball.is<Shape>());
    EXPECT_FALSE(ball.is<Light>());
    EXPECT_TRUE(scene.root().add<SpotLight>().is<Light>());
    EXPECT_TRUE(refuses([&] { return ball.as<Box>(); }, {"ball", "Sphere", "Box"}));
}

TEST(Tree, AChainAMillionDeepWorks) {
    const Scene scene;
    const Group top = scene.root().add<Group>();
    Node end = top;
    for (int depth = 0; depth < 1'000'000; ++depth) {
        end = end.add<Group>();
        end.setPosition({1, 0, 0});
    }
    top.setPosition({0, 5, 0});
    EXPECT_TRUE(near(end.worldPosition(), {1e6, 5, 0}));
    EXPECT_TRUE(refuses([&] { end.addChild(top); }, {"cycle"}));
    top.remove();
    EXPECT_FALSE(end.alive());
}

} // namespace
} // namespace deuce::test
