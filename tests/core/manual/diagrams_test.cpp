// The code of docs/diagrams.md.

#include "support/expect.hpp"

#include <deuce/core.hpp>
#include <deuce/diagrams.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(ManualDiagrams, ArrowsAxesAndGrids) {
    Scene scene;
    const Group root = scene.root();
    const Sphere ball = root.add<Sphere>();
    const auto bounce = ball.attach(Bounce{});

    root.add<Grid>({.width = 10, .height = 6});
    root.add<Axes>({.length = 2});
    const Arrow velocity = root.add<Arrow>({.width = 0.05, .label = "v"});
    velocity.track(ball, [=] { return bounce.velocity() / 4; });

    scene.advance(4s);
    EXPECT_TRUE(near(velocity.vector(), {0, -9.81, 0}));
}

TEST(ManualDiagrams, Charts) {
    Scene scene;
    const Group root = scene.root();
    const auto bounce = root.add<Sphere>().attach(Bounce{});

    const Plot heights = root.add<Plot>({.title = "Free fall", .yLabel = "height", .yUnit = "m", .seconds = 10});
    heights.series("ball", [=] { return bounce.position().y; });

    const Plot phase = root.add<Plot>({.anchor = TextAnchor::TopRight, .xLabel = "height", .yLabel = "velocity"});
    phase.series("ball", [=] { return glm::dvec2(bounce.position().y, bounce.velocity().y); });

    const Histogram dice = root.add<Histogram>({.xLabel = "throw", .min = 0.5, .max = 6.5, .bins = 6});
    dice.compareWith("a fair die", [](double /*face*/) { return 1.0 / 6; });
    dice.record(4);

    scene.advance(1s);
    EXPECT_EQ(dice.counts()[3], 1);
}

TEST(ManualDiagrams, ImagesAndViewports) {
    Scene scene;
    const Group root = scene.root();

    root.add<Image>({.bitmap = Bitmap::load("poster.png"), .anchor = TextAnchor::BottomLeft, .size = {0, 120}});

    const Camera3D above = root.add<Camera3D>({.orthographicHeight = 20});
    above.setPosition({0, 30, 0});
    above.tilt(90);
    root.add<Viewport>({.camera = above, .size = {200, 200}, .border = {0, 0, 0}});

    EXPECT_TRUE(near(above.project({0, 0, 10}, {200, 200}).value().y * glm::vec3(1), {}, 1e-3));
}

} // namespace
} // namespace deuce::test
