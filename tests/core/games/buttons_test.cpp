#include "support/expect.hpp"

#include <deuce/core.hpp>

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

TEST(Buttons, APressRunsTheHandlerAtOnceAndItMayReplaceTheScene) {
    Scene scene;
    int latest = 0;
    scene.button("count", [&, count = 0]() mutable { latest = ++count; });
    scene.button("new game", [&] {
        scene = Scene();
        latest = -1;
    });
    EXPECT_EQ(latest, 0);
    scene.pressButton("count");
    scene.pressButton("count");
    EXPECT_EQ(latest, 2);
    scene.pressButton("new game");
    EXPECT_EQ(latest, -1);
}

TEST(Buttons, MistakesAreNamed) {
    Scene scene;
    scene.button("go", [] {});
    EXPECT_TRUE(refuses([&] { scene.button("go", [] {}); }, {"button \"go\"", "already"}));
    EXPECT_TRUE(refuses([&] { scene.button("", [] {}); }, {"empty"}));
    EXPECT_TRUE(refuses([&] { scene.button("stop", {}); }, {"handler"}));
    EXPECT_TRUE(refuses([&] { scene.pressButton("stop"); }, {"no button named \"stop\"", "\"go\""}));
}

TEST(SliderSteps, RoundEachNewValueToATidyNumberInRange) {
    Scene scene;
    std::vector<double> heard;
    scene.slider("x", {.min = 0, .max = 0.97, .value = 0.55, .step = 0.1}, [&](double x) { heard.push_back(x); });
    for (const double value : {0.31, 0.29, 0.97, 0.04}) scene.setSliderValue("x", value);
    EXPECT_THAT(heard, testing::ElementsAre(0.55, 0.3, 0.9, 0));
    EXPECT_TRUE(refuses([&] { scene.slider("y", {.step = -1}); }, {"step"}));
    EXPECT_TRUE(refuses([&] { scene.slider("y", {.step = 2}); }, {"step"}));
}

} // namespace
} // namespace deuce::test
