#include "scene/node_access.hpp"
#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;
constexpr auto oneTick = 1.0s / 60;

struct Logger {
    std::string* log;
    char letter;
    void update(Node /*node*/, const Tick& /*tick*/) const { *log += letter; }
};

struct LateLogger {
    std::string* log;
    void lateUpdate(Node /*node*/, const Tick& /*tick*/) const { *log += 'L'; }
};

TEST(Ticks, OneSecondIsSixtyHoweverItIsCut) {
    for (const int steps : {1, 30, 60, 144, 1000}) {
        Scene scene;
        Tick last;
        scene.root().attach([&](Node node, const Tick& tick) {
            node.setPosition(node.position() + glm::vec3(1, 0, 0));
            last = tick;
        });
        for (int step = 0; step < steps; ++step) scene.advance(1.0s / steps);
        EXPECT_EQ(last.index, 60) << steps;
        EXPECT_EQ(last.time, 1);
        EXPECT_EQ(scene.root().position().x, 60);
    }
}

TEST(Ticks, ADayDoesNotDrift) {
    Scene scene;
    Tick last;
    double worstStep = 0;
    scene.root().attach([&](Node, const Tick& tick) {
        worstStep = std::max(worstStep, std::abs(tick.time - last.time - 1.0 / 60));
        last = tick;
    });
    scene.advance(24h);
    EXPECT_EQ(last.index, 5'184'000);
    EXPECT_LT(worstStep, 1e-9);
}

TEST(Ticks, ANewRateCarriesOnFromThePresentTime) {
    Scene scene;
    scene.advance(1s);
    scene.setTickRate(10);
    scene.advance(0.25s);
    EXPECT_NEAR(scene.time().count(), 1.2, 1e-12);
}

TEST(Ticks, BadTimesAndNestedCallsAreRefused) {
    Scene scene;
    EXPECT_TRUE(refuses([&] { scene.advance(-1s); }, {"advance", "-1"}));
    EXPECT_TRUE(refuses([&] { scene.advance(1.0s * NAN); }, {"nan"}));
    EXPECT_TRUE(refuses([&] { scene.advance(1e12s); }, {"1e+12"}));
    const auto nested = scene.root().attach([](Node node, const Tick&) { node.scene().advance(1s); });
    EXPECT_TRUE(refuses([&] { scene.advance(1s); }, {"a tick is running"}));
    nested.detach();
    scene.advance(oneTick);
    EXPECT_NEAR(scene.time().count(), 2.0 / 60, 1e-12);
}

TEST(Behaviours, RunAfterEventsByTypeThenInOrderThenLate) {
    Scene scene;
    std::string log;
    scene.root().attach(LateLogger{&log});
    scene.root().attach(Logger{&log, 'a'});
    scene.root().attach([&](Node, const Tick&) { log += 'x'; });
    scene.root().attach(Logger{&log, 'b'});
    scene.onKey(Key::K, [&] { log += 'K'; });
    scene.post(KeyDown{Key::K});
    scene.advance(2 * oneTick);
    EXPECT_EQ(log, "KabxLabxL");
}

TEST(Behaviours, OneThatRemovesItsNodeLeavesItsSiblingsOneUpdateEach) {
    Scene scene;
    std::string log;
    for (const char* name : {"a", "b", "c"}) {
        scene.root().add<Group>(name).attach([&](Node node, const Tick&) {
            log += node.name();
            if (node.name() == "a") node.remove();
        });
    }
    scene.advance(2 * oneTick);
    EXPECT_EQ(log, "abcbc");
}

struct Splitter {
    std::unique_ptr<int> owned = std::make_unique<int>(0);
    void update(Node node, const Tick& /*tick*/) const {
        node.parent().add<Group>().attach(Splitter{});
        ++*owned;
    }
};

TEST(Behaviours, ThoseAttachedInAnUpdateStartOnTheNextTick) {
    Scene scene;
    const auto first = scene.root().add<Group>().attach(Splitter{});
    scene.advance(12 * oneTick);
    EXPECT_EQ(scene.root().children().size(), 4096);
    EXPECT_EQ(*first->owned, 12);
}

TEST(Behaviours, CanBeReachedAndDetachedLater) {
    Scene scene;
    std::string log;
    const Group node = scene.root().add<Group>();
    const auto first = node.attach(Logger{&log, 'a'});
    const auto second = node.attach(Logger{&log, 'b'});
    node.behaviour<Logger>().value()->letter = 'A';
    scene.advance(oneTick);
    first.detach();
    scene.advance(2 * oneTick);
    EXPECT_EQ(log, "Abbb");
    EXPECT_EQ(node.behaviour<Logger>().value()->letter, 'b');
    EXPECT_FALSE(scene.root().behaviour<Logger>());
    EXPECT_TRUE(refuses<StaleHandle>([&] { return first->letter; }, {"detached"}));
    node.remove();
    EXPECT_FALSE(second.alive());
}

TEST(Behaviours, AreDestroyedSoonAfterTheirNode) {
    Scene scene;
    const auto token = std::make_shared<int>();
    const Group node = scene.root().add<Group>();
    node.attach([token](Node, const Tick&) {});
    node.remove();
    scene.advance(2 * oneTick);
    EXPECT_EQ(token.use_count(), 1);
}

TEST(Behaviours, AHandlerMayReplaceItsOwnScene) {
    Scene scene;
    scene.root().add<Group>("old").attach([](Node node, const Tick&) { node.scene().setShadows(false); });
    scene.onKey(Key::R, [root = scene.root()] { root.scene() = Scene(); });
    scene.post(KeyDown{Key::R});
    scene.advance(1s);
    EXPECT_FALSE(scene.find("old"));
}

/// Where a window would draw the node, halfway between two ticks.
float halfwayX(Node node) {
    detail::NodeStore& store = detail::stateOf(node.scene()).store;
    const detail::InterpolationScope halfway(store, 0.5);
    return node.worldPosition().x;
}

TEST(Motion, OnlyABehavioursMovesAreBlended) {
    Scene scene;
    const Group driven = scene.root().add<Group>();
    const Group passenger = driven.add<Group>();
    const Group reset = scene.root().add<Group>();
    const Group sent = scene.root().add<Group>();
    const Group glided = scene.root().add<Group>();
    driven.attach([&](Node node, const Tick&) {
        node.setPosition({4, 0, 0});
        reset.jumpTo({4, 0, 0});
        node.parent().add<Group>("born").setPosition({5, 0, 0});
    });
    scene.onKey(Key::S, [&] { sent.setPosition({5, 0, 0}); });
    scene.post(KeyDown{Key::S});
    glided.moveTo({6, 0, 0});
    scene.advance(oneTick);
    EXPECT_EQ(halfwayX(driven), 2);
    EXPECT_EQ(halfwayX(passenger), 2);
    EXPECT_EQ(halfwayX(reset), 4);
    EXPECT_EQ(halfwayX(sent), 5);
    EXPECT_EQ(halfwayX(scene.get("born")), 5);
    EXPECT_EQ(halfwayX(glided), 3);
    EXPECT_EQ(passenger.worldPosition().x, 4);
    scene.advance(oneTick);
    EXPECT_EQ(halfwayX(glided), 6);
}

} // namespace
} // namespace deuce::test
