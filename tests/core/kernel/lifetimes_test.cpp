// When the engine copies, calls and destroys the user's functions.

#include "base/message.hpp"
#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

/// Calls `action` when its last copy is destroyed.
std::shared_ptr<void> onDestruction(std::function<void()> action) {
    return {nullptr, [action = std::move(action)](void*) { action(); }};
}

struct Lifetimes : testing::Test {
    Scene scene;
    Box box = scene.root().add<Box>();
};

TEST_F(Lifetimes, ATweensDestructorCanAttachAnotherTween) {
    int done = 0;
    for (int tween = 0; tween < 50; ++tween) {
        const auto attachNext = [&] { box.attach(Tween{}.wait(0.1s).onDone([&] { ++done; })); };
        box.attach(Tween{}.wait(0.1s * (tween % 3)).onDone([&done, guard = onDestruction(attachNext)] { ++done; }));
    }
    scene.advance(1s);
    EXPECT_EQ(done, 100);
}

TEST_F(Lifetimes, APoolNeverCopiesOrMovesABehaviourOnceItIsAttached) {
    struct Counted {
        int* destroyed;
        ~Counted() { ++*destroyed; }
        void update(Node /*node*/, const Tick& /*tick*/) {}
    };
    int first = 0;
    int second = 0;
    const auto detached = box.attach(Counted{&first});
    box.attach(Counted{&second});
    first = second = 0;
    detached.detach();
    scene.advance(0.1s);
    EXPECT_EQ(first, 1);
    EXPECT_EQ(second, 0);
    scene = {};
}

TEST_F(Lifetimes, AHandlersDestructorCanChangeTheTree) {
    const Group doomed = scene.root().add<Group>();
    int clicks = 0;
    for (int child = 0; child < 20; ++child) {
        const auto change = [&] {
            EXPECT_FALSE(doomed.alive());
            scene.root().add<Group>();
            box.onClick([&](const Hit&) { ++clicks; });
        };
        doomed.add<Group>().onClick([guard = onDestruction(change)](const Hit&) {});
    }
    doomed.remove();
    scene.post(MouseDown{{5, 5}, {10, 10}});
    scene.post(MouseUp{{5, 5}, {10, 10}});
    scene.advance(0.1s);
    EXPECT_EQ(scene.root().children().size(), 21U);
    EXPECT_EQ(clicks, 20);
}

TEST_F(Lifetimes, AMutableHandlerKeepsItsState) {
    int seen = 0;
    const auto counter = [&seen, calls = 0](auto&&...) mutable { seen = ++calls; };

    scene.slider("s", {}, counter);
    scene.setSliderValue("s", 0.5);
    scene.setSliderValue("s", 1);
    EXPECT_EQ(seen, 3);

    setWarningHandler(counter);
    detail::warn("one");
    detail::warn("two");
    setWarningHandler({});
    EXPECT_EQ(seen, 2);

    box.attach(Tween{}.animate(counter, 0.1s).repeat(3));
    scene.advance(1s);
    EXPECT_EQ(seen, 18);

    scene.onKey(Key::A, counter);
    for (int press = 0; press < 4; ++press) scene.post(KeyDown{Key::A});
    scene.advance(0.1s);
    EXPECT_EQ(seen, 4);
}

TEST_F(Lifetimes, AWarningHandlerCanReplaceItself) {
    std::string heard;
    setWarningHandler([&heard, mark = std::string(40, '!')](std::string_view text) {
        setWarningHandler({});
        heard = std::string(text) + mark.front();
    });
    detail::warn("once");
    EXPECT_EQ(heard, "once!");
}

} // namespace
} // namespace deuce::test
