#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

struct Tweening : testing::Test {
    Scene scene;
    Box box = scene.root().add<Box>("box");
};

TEST(Ease, EveryCurveRunsFromZeroToOneWithNoJump) {
    for (int ease = 0; ease <= static_cast<int>(Ease::InOutBounce); ++ease) {
        double before = eased(static_cast<Ease>(ease), 0);
        EXPECT_EQ(before, 0);
        for (int step = 1; step <= 2000; ++step) {
            const double now = eased(static_cast<Ease>(ease), step / 2000.0);
            ASSERT_NEAR(now, before, 0.01) << "curve " << ease << ", step " << step;
            before = now;
        }
        EXPECT_EQ(before, 1);
    }
}

TEST(Ease, CurvesHaveTheirUsualValues) {
    EXPECT_DOUBLE_EQ(eased(Ease::InQuad, 0.5), 0.25);
    EXPECT_DOUBLE_EQ(eased(Ease::OutCubic, 0.5), 0.875);
    EXPECT_DOUBLE_EQ(eased(Ease::InOutQuad, 0.75), 0.875);
    EXPECT_NEAR(eased(Ease::OutSine, 1.0 / 3), 0.5, 1e-12);
    EXPECT_NEAR(eased(Ease::OutBack, 0.58), 1.1, 1e-3);
    EXPECT_NEAR(eased(Ease::OutBounce, 1.5 / 2.75), 0.75, 1e-12);
    EXPECT_GT(eased(Ease::OutElastic, 0.15), 1.3);
}

TEST_F(Tweening, StepsFollowEachOtherAtTheSameTimesAtAnyTickRate) {
    for (const int hertz : {4, 60, 144}) {
        scene.setTickRate(hertz);
        box.setPosition({0, 0, 0});
        box.attach(Tween{}.moveTo({3, 0, 0}, 0.3s).wait(0.1s).moveTo({3, 6, 0}, 0.6s));
        scene.advance(0.5s);
        EXPECT_TRUE(near(box.position(), {3, 1, 0}));
        scene.advance(0.5s);
        EXPECT_EQ(box.position(), glm::vec3(3, 6, 0));
    }
}

TEST_F(Tweening, RepeatsThenCallsBackOnceAndDetaches) {
    int laps = 0;
    int ends = 0;
    const auto tween = box.attach(Tween{}.wait(0.5s).call([&] { ++laps; }).repeat(3).onDone([&] { ++ends; }));
    scene.advance(1.49s);
    EXPECT_EQ(std::pair(laps, ends), std::pair(2, 0));
    scene.advance(0.01s);
    EXPECT_EQ(std::pair(laps, ends), std::pair(3, 1));
    EXPECT_FALSE(tween.alive());
    scene.advance(5s);
    EXPECT_EQ(std::pair(laps, ends), std::pair(3, 1));
}

TEST_F(Tweening, AnEndlessOneKeepsTime) {
    box.attach(Tween{}.moveTo({1, 0, 0}, 0.125s).moveTo({0, 0, 0}, 0.125s).repeatForever());
    scene.advance(1000.1s);
    EXPECT_TRUE(near(box.position(), {0.8, 0, 0}));
}

TEST_F(Tweening, TwoAtOnceChangeScaleColourAndTurn) {
    box.attach(Tween{}.turnBy(900, {0, 2, 0}, 1s));
    box.attach(Tween{}.scaleTo({3, 1, 1}, 0.5s).colorTo({1, 0, 0, 0}, 0.5s, Ease::OutBack));
    scene.advance(0.5s);
    EXPECT_TRUE(near(glm::vec3(box.worldTransform()[0]), {0, 0, -3}, 1e-4));
    scene.advance(0.5s);
    EXPECT_EQ(box.color(), (Color{1, 0, 0, 0}));
}

TEST_F(Tweening, CallbacksMayRemoveTheNodeOrStartAnotherTween) {
    const Group other = scene.root().add<Group>();
    other.attach(Tween{}.call([other] { other.remove(); }).moveTo({1, 0, 0}, 1s).onDone([] { FAIL(); }));
    box.attach(Tween{}.wait(1s).onDone([this] { box.attach(Tween{}.moveTo({5, 0, 0}, 1s)); }));
    scene.advance(2s);
    EXPECT_FALSE(other.alive());
    EXPECT_EQ(box.position().x, 5);
}

TEST_F(Tweening, RefusesWhatCannotBePlayed) {
    EXPECT_TRUE(refuses([] { Tween{}.wait(-1s); }, {"Tween", "time", "-1"}));
    EXPECT_TRUE(refuses([] { Tween{}.moveTo({NAN, 0, 0}, 1s); }, {"moveTo", "nan"}));
    EXPECT_TRUE(refuses([] { Tween{}.turnBy(90, {}, 1s); }, {"axis"}));
    EXPECT_TRUE(refuses([] { Tween{}.repeat(0); }, {"times"}));
    EXPECT_TRUE(refuses([&] { box.attach(Tween{}.wait(0s).repeatForever()); }, {"/box", "repeat"}));
    EXPECT_TRUE(refuses([&] { scene.root().attach(Tween{}.colorTo({}, 1s)); }, {"Shape"}));
    EXPECT_FALSE(box.behaviour<Tween>());
}

} // namespace
} // namespace deuce::test
