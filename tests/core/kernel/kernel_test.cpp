#include "scene/node_access.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"
#include "systems/shapes/sky_box.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;
using detail::NodeAccess;

TEST(Limits, AValueAtItsLimitIsAccepted) {
    Scene scene;
    const Sphere ball = scene.root().add<Sphere>({.radius = 1e18});
    ball.setPosition({1e18, 0, -1e18});
    ball.rotateX(1e18);
    scene.camera().setLens({.orthographicHeight = 1e18, .farPlane = 1e18});
    scene.attach(Physics{.gravity = {0, -1e18, 0}});
    EXPECT_EQ(ball.radius(), 1e18F);
    EXPECT_TRUE(refuses([&] { ball.setRadius(1.0000001e18); }, {"from 0 to 1e+18, got 1.0000001e+18"}));
    scene.slider("s", {.max = 0.123456789});
    EXPECT_TRUE(refuses([&] { scene.setSliderValue("s", 0.12345679); }, {"to 0.123456789, got 0.12345679"}));
}

TEST(Components, TheFirstSkyAddedIsDrawnWhicheverSlotItHas) {
    Scene scene;
    const Bitmap pixel({1, 1}, std::array<std::uint8_t, 4>{0, 0, 255, 255});
    const Group early = scene.root().add<Group>();
    const SkyBox first = scene.root().add<SkyBox>({.panorama = pixel});
    early.remove();
    const SkyBox second = scene.root().add<SkyBox>({.panorama = pixel});
    const detail::NodeStore& store = detail::stateOf(scene).store;
    EXPECT_EQ(detail::visibleSky(store)->node, NodeAccess::index(first));
    first.setVisible(false);
    EXPECT_EQ(detail::visibleSky(store)->node, NodeAccess::index(second));
    second.remove();
    EXPECT_EQ(detail::visibleSky(store), nullptr);
}

TEST(ChangeFeeds, EachListsItsOwnNodesOnce) {
    Scene scene;
    const Group shared = scene.root().add<Group>();
    const Group own = scene.root().add<Group>();
    detail::ChangeFeed first(detail::stateOf(scene).store);
    detail::ChangeFeed second(detail::stateOf(scene).store);
    const auto changesIn = [](detail::ChangeFeed& feed) {
        std::vector<detail::Index> nodes;
        feed.drain([&](detail::Index node) { nodes.push_back(node); });
        return nodes;
    };
    first.watch(NodeAccess::index(shared));
    first.watch(NodeAccess::index(own));
    second.watch(NodeAccess::index(shared));
    own.setPosition({1, 0, 0});
    shared.rotateY(10);
    own.setScale({2, 2, 2});
    EXPECT_EQ(changesIn(first), (std::vector{NodeAccess::index(own), NodeAccess::index(shared)}));
    EXPECT_EQ(changesIn(second), std::vector{NodeAccess::index(shared)});

    first.unwatch(NodeAccess::index(shared));
    shared.remove();
    EXPECT_EQ(changesIn(second), std::vector{NodeAccess::index(shared)});
    scene.root().add<Group>().setPosition({1, 0, 0}); // It takes the removed node's slot.
    EXPECT_TRUE(changesIn(first).empty());
    EXPECT_TRUE(changesIn(second).empty());
}

TEST(WorldCache, AMoveSpoilsOnlyItsOwnSubtree) {
    Scene scene;
    const Group moved = scene.root().add<Group>();
    const Node below = moved.add<Group>().add<Group>();
    const Node elsewhere = scene.root().add<Group>().add<Group>().add<Group>();
    const auto parentIsCached = [](Node node) {
        const detail::NodeRef ref = detail::resolve(node, "test");
        return ref.store().branch(ref.block.parent[ref.slot]).valid;
    };
    EXPECT_EQ(below.worldPosition(), elsewhere.worldPosition());
    moved.setPosition({1, 0, 0});
    EXPECT_FALSE(parentIsCached(below));
    EXPECT_TRUE(parentIsCached(elsewhere));
}

TEST(WorldCache, AgreesWithAWalkToTheRootAfterAnyEdits) {
    EXPECT_TRUE(holds(100, [] {
        Scene scene;
        std::vector<Node> nodes{scene.root()};
        const auto any = [&] { return nodes[*rc::gen::inRange<std::size_t>(0, 100) * 7919 % nodes.size()]; };
        for (int step = 0; step < 120; ++step) {
            const Node node = any();
            const int edit = *rc::gen::element(0, 0, 0, 0, 1, 1, 1, 2, 2, 3);
            if (edit == 0) nodes.push_back(node.add<Group>());
            if (edit == 1) node.setPosition({step, 1, 0});
            if (edit == 2 && node != scene.root()) node.parent().addChild(node);
            if (edit == 2 && node != nodes.back() && nodes.back().children().empty()) node.addChild(nodes.back());
            if (edit == 3 && node != scene.root()) node.remove();
            std::erase_if(nodes, [](Node one) { return !one.alive(); });

            const Node read = any();
            glm::vec3 sum(0);
            for (Node above = read; above.alive(); above = above.parent()) sum += above.position();
            RC_ASSERT(read.worldPosition() == sum);
        }
    }));
}

/// How many lines the next frame would draw.
int visibleLines(const Scene& scene) {
    const detail::SceneState& state = detail::stateOf(scene);
    state.prepareDraw();
    int count = 0;
    for (const auto& block : state.store.blocks) {
        for (detail::Index slot = 0; slot < block->used; ++slot) {
            const bool isLine = (block->local.traits[slot] & detail::trait::pixelWidth) != 0;
            count += isLine && block->local.boundingRadius[slot] > 0 ? 1 : 0;
        }
    }
    return count;
}

Node addRunner(const Scene& scene) {
    const Group runner = scene.root().add<Group>();
    runner.attach([](Node node, const Tick& tick) { node.setPosition({tick.time, 0, 0}); });
    return runner;
}

TEST(Trails, FollowAMoveThatALaterBehaviourMakes) {
    Scene scene;
    const Node leader = addRunner(scene);
    leader.attach(Trail{});
    const Group follower = scene.root().add<Group>();
    follower.attach(Follow{.target = leader});
    const auto trail = follower.attach(Trail{});
    scene.advance(1s);
    EXPECT_EQ(trail->points().size(), 61U);
    EXPECT_EQ(trail->points().back(), follower.worldPosition());
}

TEST(Trails, GoAtOnceWhenRemovedDetachedOrHidden) {
    Scene scene;
    const auto removed = addRunner(scene).attach(Trail{});
    const auto detached = addRunner(scene).attach(Trail{});
    const auto hidden = addRunner(scene).attach(Trail{});
    scene.advance(1s);
    EXPECT_EQ(visibleLines(scene), 3);
    removed.node().remove();
    EXPECT_EQ(visibleLines(scene), 2);
    detached.detach();
    EXPECT_EQ(visibleLines(scene), 1);
    hidden.node().setVisible(false);
    EXPECT_EQ(visibleLines(scene), 0);
    hidden.node().setVisible(true);
    EXPECT_EQ(visibleLines(scene), 1);
}

} // namespace
} // namespace deuce::test
