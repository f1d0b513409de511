#include "render/renderer/pictures.hpp"

#include <deuce/diagrams.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

/// Every kind of thing that is drawn, on a 20 by 20 floor.
Scene showroom() {
    Scene scene;
    const Group root = scene.root();
    root.add<Plane3D>({.width = 20, .height = 20, .alignment = Alignment::ZX, .material = {.color = green}});
    root.add<Sphere>({.radius = 2, .material = {.color = red, .specular = 1}}).setPosition({-6, 2, -8});
    root.add<Sphere>({.radius = 0.3, .material = {.color = blue}}).setPosition({0, 1, -9});
    root.add<Sphere>({.radius = 2, .material = {.color = {0, 0, 1, 0.5}}}).setPosition({6, 2, -8});
    root.add<Box>({.width = 3, .height = 3, .depth = 3, .material = {.outline = 2, .reflection = 0.5}})
        .setPosition({3, 2, 5});
    root.add<Sprite>({.width = 3, .height = 3, .material = unlit(red)}).setPosition({-6, 3, 5});
    root.add<Line3D>({.points = {{-9, 1, -9}, {9, 1, 9}}, .width = 3});
    root.add<Arrow>({.vector = {0, 6, 0}}).setPosition({9, 0, -9});
    return scene;
}

TEST(Images, ShowTheirBitmapUprightAndInOrderWithText) {
    Scene scene;
    const Bitmap flag = drawn({2, 2}, [](int x, int y) { return y == 1 ? Color{0, 0, 0, 0} : (x == 0 ? red : blue); });
    scene.root().add<Text>({.text = "        ", .size = 30, .background = green, .margin = {}});
    scene.root().add<Image>({.bitmap = flag, .size = {40, 40}, .filter = Filter::Nearest, .margin = {}});
    scene.root().add<Text>({.text = " ", .size = 4, .background = black, .margin = {}});
    const Bitmap picture = shot(scene);
    EXPECT_TRUE(shows(picture.pixel(1, 1), black));
    EXPECT_TRUE(shows(picture.pixel(10, 10), red));
    EXPECT_TRUE(shows(picture.pixel(39, 10), blue));
    EXPECT_TRUE(shows(picture.pixel(10, 30), green));
    EXPECT_TRUE(shows(picture.pixel(40, 10), green));
}

TEST(Images, AtTheirOwnSizeKeepEveryPixel) {
    Scene scene;
    const Bitmap noise = drawn(view, [](int x, int y) {
        return (x * 7 + y * y) % 3 == 0 ? red : Color{0.2F, 0.4F, 1};
    });
    scene.root().add<Image>({.bitmap = noise, .anchor = TextAnchor::Centre});
    EXPECT_EQ(countDifferent(shot(scene, 4), noise, 1), 0);
}

TEST(Viewports, ShowWhatTheirCameraWouldAndLeaveTheRestAlone) {
    for (const int samples : {1, 4}) {
        Scene scene = showroom();
        scene.camera().setPosition({0, 8, -25});
        const Camera3D second = scene.root().add<Camera3D>();
        second.setPosition({20, 15, -10});
        second.lookAt({});
        const Bitmap plain = shot(scene, samples);
        const Viewport inset = scene.root().add<Viewport>({.camera = second, .size = {80, 60}, .margin = {10, 20}});
        const Bitmap both = shot(scene, samples);
        inset.setVisible(false);
        scene.setCamera(second);
        const Bitmap alone = Offscreen({80, 60}, {samples}).capture(scene);
        const auto differs = [&](int x, int y, glm::u8vec4 pixel) {
            const bool inside = x >= 110 && x < 190 && y >= 20 && y < 80;
            return !near(pixel, inside ? alone.pixel(x - 110, y - 20) : plain.pixel(x, y), 3);
        };
        EXPECT_LE(countPixels(both, differs), 5) << samples;
    }
}

TEST(Viewports, CoverLabelsButNotLaterText) {
    Scene scene;
    scene.root().add<Label>({.text = "    ", .background = red});
    scene.root().add<Viewport>(
        {.camera = scene.camera(), .anchor = TextAnchor::Centre, .size = {100, 100}, .border = blue});
    scene.root().add<Text>({.text = " ", .anchor = TextAnchor::Centre, .size = 4, .background = green});
    const Bitmap picture = shot(scene);
    EXPECT_EQ(countShowing(picture, red), 0);
    EXPECT_TRUE(shows(picture.pixel(100, 80), green));
    EXPECT_TRUE(shows(picture.pixel(49, 80), blue));
}

TEST(Plots, AreInThePictureAndGrowWithAReferenceHeight) {
    Scene scene;
    scene.setReferenceHeight(160);
    const Plot plot = scene.root().add<Plot>({.size = {180, 140}, .yLabel = "height"});
    plot.series(
        "wave", [&] { return std::sin(scene.time().count()); }, red);
    scene.advance(6s);
    const auto redness = [&](Size size) {
        const auto isRed = [](int, int, glm::u8vec4 pixel) { return pixel.r > pixel.g + 128; };
        return countPixels(Offscreen(size).capture(scene), isRed);
    };
    EXPECT_GT(redness(view), 250);
    EXPECT_NEAR(redness({600, 480}) / 9.0, redness(view), 0.25 * redness(view));
}

TEST(OrthographicOrbit, DrawsEverythingAsACameraThatStandsWellBack) {
    Scene scene = showroom();
    scene.root().add<Label>({.text = "near"}).setPosition({0, 3, -10});
    scene.camera().setLens({.orthographicHeight = 24});
    scene.camera().setPosition({0, 30, -50});
    scene.camera().lookAt({});
    const Bitmap standingBack = shot(scene);
    scene.camera().setPosition({0, 3, -5});
    EXPECT_GT(countDifferent(shot(scene), standingBack, 40), 1000);
    scene.camera().attach(Orbit{});
    EXPECT_LT(countDifferent(shot(scene), standingBack, 40), 60);
}

TEST(OrthographicOrbit, MeasuresFogFromTheCamera) {
    Scene scene;
    scene.root().add<Box>({.material = unlit(red)});
    scene.camera().setLens({.orthographicHeight = 4});
    scene.setFog(Fog{.start = 2, .end = 8});
    const Bitmap before = shot(scene);
    scene.camera().attach(Orbit{});
    EXPECT_EQ(countDifferent(shot(scene), before, 1), 0);
}

} // namespace
} // namespace deuce::test
