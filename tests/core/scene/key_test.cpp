#include "support/expect.hpp"
#include "systems/input/keyboard.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(Keys, ATapBetweenTwoTicksFiresOnce) {
    Scene scene;
    int fired = 0;
    scene.onKey(Key::Space, [&] { ++fired; });
    scene.onKeyRepeat(Key::Space, [&] { fired += 10; });
    scene.post(KeyDown{Key::Space});
    scene.post(KeyUp{Key::Space});
    EXPECT_EQ(fired, 0);
    scene.advance(2s);
    EXPECT_EQ(fired, 11);
    EXPECT_FALSE(scene.isDown(Key::Space));
}

TEST(Keys, AHeldOneRepeatsThirtyTimesASecondAtAnyTickRate) {
    for (const double rate : {20, 60, 240}) {
        Scene scene;
        scene.setTickRate(rate);
        int once = 0;
        int repeated = 0;
        scene.onKey(Key::Up, [&] { ++once; });
        scene.onKeyRepeat(Key::Up, [&] { ++repeated; });
        scene.post(KeyDown{Key::Up});
        scene.advance(1.5s + 1s / rate);
        EXPECT_TRUE(scene.isDown(Key::Up));
        scene.post(KeyUp{Key::Up});
        scene.advance(1s);
        EXPECT_EQ(once, 1);
        EXPECT_EQ(repeated, 1 + 31) << rate;
    }
}

TEST(Keys, EveryNameLeadsBackToItsKey) {
    for (int code = 0; code < detail::keyCount; ++code) {
        EXPECT_EQ(detail::keyNamed(detail::keyName(static_cast<Key>(code))), static_cast<Key>(code));
    }
    EXPECT_EQ(detail::keyNamed("pageup"), Key::PageUp);
    EXPECT_EQ(detail::keyNamed("Command"), Key::Control);
    EXPECT_FALSE(detail::keyNamed("DigitX"));
}

TEST(Keys, UnknownOnesAndEmptyHandlersAreRefused) {
    Scene scene;
    EXPECT_TRUE(refuses([&] { scene.post(KeyDown{static_cast<Key>(250)}); }, {"unknown key", "250"}));
    EXPECT_TRUE(refuses([&] { scene.onKey(Key::A, nullptr); }, {"empty"}));
}

} // namespace
} // namespace deuce::test
