#include "scene/node_access.hpp"
#include "support/expect.hpp"
#include "systems/input/controls.hpp"

#include <deuce/core.hpp>

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(Slider, GivesItsFirstValueAtOnceAndThenEachNewOne) {
    Scene scene;
    std::vector<double> seen;
    scene.slider("gravity", {.min = 1, .max = 20, .value = 9.8}, [&](double value) { seen.push_back(value); });
    scene.setSliderValue("gravity", 1);
    scene.setSliderValue("gravity", 1);
    EXPECT_THAT(seen, testing::ElementsAre(9.8, 1));
    EXPECT_EQ(scene.sliderValue("gravity"), 1);
}

TEST(Slider, RefusesABadValueAndKeepsItsOwn) {
    Scene scene;
    scene.slider("spin", {.min = -1, .max = 1, .value = 0.5});
    EXPECT_TRUE(refuses([&] { scene.setSliderValue("spin", 2); }, {"spin", "-1", "got 2"}));
    EXPECT_TRUE(refuses([&] { scene.setSliderValue("spin", std::nan("")); }, {"spin", "nan"}));
    EXPECT_TRUE(refuses([&] { scene.setSliderValue("spun", 0); }, {"\"spun\"", "\"spin\""}));
    EXPECT_EQ(scene.sliderValue("spin"), 0.5);
}

TEST(Slider, RefusesABadRangeAndANameInUse) {
    Scene scene;
    EXPECT_TRUE(refuses([&] { scene.slider("a", {.min = 2, .max = 1}); }, {"\"a\"", "max must be above min"}));
    EXPECT_TRUE(refuses([&] { scene.slider("a", {.value = 3}); }, {"\"a\"", "got 3"}));
    EXPECT_TRUE(refuses([&] { scene.slider("", {}); }, {"empty"}));
    scene.slider("a", {});
    EXPECT_TRUE(refuses([&] { scene.slider("a", {}); }, {"already"}));
}

TEST(Slider, ItsHandlerMayReplaceTheScene) {
    Scene scene;
    scene.slider("restart", {}, [&scene, name = std::string(100, 'x')](double value) {
        if (value == 0) return;
        scene = Scene();
        scene.root().add<Group>(name);
    });
    scene.setSliderValue("restart", 1);
    EXPECT_EQ(scene.root().children().size(), 1);
}

TEST(Plot, KeepsTheLatestTicksOnly) {
    Scene scene;
    const Group node = scene.root().add<Group>();
    node.attach([](Node self, const Tick& tick) { self.setPosition({static_cast<float>(tick.index), 0, 0}); });
    scene.plot("x", [node] { return node.position().x; });
    scene.advance(15s);
    const auto& plot = detail::stateOf(scene).system<detail::Controls>().plots.front();
    EXPECT_EQ(plot.values.size(), 600);
    EXPECT_EQ(plot.before(0), 900);
    EXPECT_EQ(plot.before(599), 301);
    EXPECT_TRUE(refuses([&] { scene.plot("y", {}); }, {"\"y\"", "empty"}));
}

TEST(Slider, SaysThatItsStartingValueMustBeSet) {
    Scene scene;
    EXPECT_TRUE(
        refuses([&] { scene.slider("g", {.min = 1, .max = 20}); }, {"starting value", "must be set", "1 to 20"}));
}

TEST(Plot, ItsExtentIsThatOfItsFiniteValues) {
    detail::Controls::Plot plot{"x", {}, {NAN, INFINITY}};
    EXPECT_FALSE(plot.extent());
    plot.values.insert(plot.values.end(), {5, 2, NAN, 3});
    EXPECT_EQ(plot.extent().value().least, 2);
    EXPECT_EQ(plot.extent().value().greatest, 5);
}

TEST(Plot, IsNamedInAnErrorFromItsFunction) {
    Scene scene;
    const Group node = scene.root().add<Group>();
    scene.plot("height", [node] { return node.position().y; });
    node.remove();
    EXPECT_TRUE(refuses<StaleHandle>([&] { scene.advance(1s); }, {"plot \"height\"", "removed"}));

    scene = Scene();
    scene.plot("speed", []() -> double { throw std::out_of_range("no such lap"); });
    EXPECT_TRUE(refuses([&] { scene.advance(1s); }, {"plot \"speed\": no such lap"}));
}

} // namespace
} // namespace deuce::test
