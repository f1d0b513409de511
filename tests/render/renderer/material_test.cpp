#include "pictures.hpp"

#include <numbers>

namespace deuce::test {
namespace {

/// One unit is one pixel, and the origin is the picture's centre.
Scene flatScene() {
    Scene scene;
    scene.camera().setLens({.orthographicHeight = view.height});
    scene.camera().setPosition({0, 0, -500});
    return scene;
}

Plane3D addCard(const Scene& scene, const Material& material, float z = 0) {
    const Plane3D card = scene.root().add<Plane3D>({.width = 80, .height = 80, .material = material});
    card.setPosition({0, 0, z});
    return card;
}

Bitmap quarters() {
    return drawn({2, 2}, [](int x, int y) { return std::array{red, green, blue, black}[2 * y + x]; });
}

TEST(Bitmaps, AnUnlitOneKeepsItsColoursAndItsWayUpOnEveryAlignment) {
    const Bitmap bitmap = drawn({45, 31}, [](int x, int y) {
        return Color{(x * 31 + y) % 256 / 255.0F, y * 8 / 255.0F, (x * 37 + y * 101) % 256 / 255.0F};
    });
    for (const auto& [alignment, front, roll] : {std::tuple{Alignment::XY, glm::vec3(0, 0, -50), 0},
                                                 {Alignment::ZX, {0, 50, 0}, 0},
                                                 {Alignment::YZ, {-50, 0, 0}, 90}}) {
        const Scene scene;
        scene.root().add<Plane3D>({45, 31, alignment, 1, 1, {bitmap, white, false}});
        scene.camera().setLens({.orthographicHeight = 31});
        scene.camera().setPosition(front);
        scene.camera().lookAt({0, 0, 0});
        scene.camera().roll(roll);
        EXPECT_EQ(countDifferent(Offscreen({45, 31}).capture(scene), bitmap, 1), 0) << roll;
    }
}

TEST(Bitmaps, MidGreyIsMidGreyAsBackgroundColourAndBitmap) {
    constexpr Color grey{0.5, 0.5, 0.5};
    Scene scene = flatScene();
    scene.setBackground(grey);
    addCard(scene, unlit(grey)).setPosition({-50, 0, 0});
    addCard(scene, {drawn({1, 1}, [&](int, int) { return grey; }), white, false}).setPosition({50, 0, 0});
    scene.root().add<Sphere>({.radius = 9, .material = unlit(grey)});
    EXPECT_EQ(countShowing(shot(scene, 4), grey), view.width * view.height);
}

TEST(Bitmaps, AFineCheckerboardAveragesAsLight) {
    const Scene scene = flatScene();
    addCard(scene, {drawn({512, 512}, [](int x, int y) { return (x + y) % 2 == 0 ? white : black; }), white, false});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight(0.5), 2));
}

TEST(Bitmaps, TileShiftAndStaySharp) {
    const Scene scene = flatScene();
    addCard(scene,
            {.bitmap = quarters(), .lit = false, .tiling = {2, 1}, .offset = {0, 0.5}, .filter = Filter::Nearest});
    const Bitmap picture = shot(scene);
    for (const int x : {60, 79, 100, 119}) EXPECT_TRUE(shows(picture.pixel(x, 41), blue)) << x;
    for (const int x : {80, 99, 120, 139}) EXPECT_TRUE(shows(picture.pixel(x, 118), green)) << x;
}

TEST(Bitmaps, ShiftOnBallsOfEverySize) {
    const Bitmap halves = drawn({8, 8}, [](int, int y) { return y < 4 ? red : blue; });
    for (const int radius : {10, 75}) {
        for (const auto& [offset, top] : {std::pair{0.0F, red}, {0.5F, blue}}) {
            const Scene scene = flatScene();
            const Material material{.bitmap = halves, .lit = false, .offset = {0, offset}};
            scene.root().add<Sphere>({.radius = static_cast<double>(radius), .material = material});
            EXPECT_TRUE(shows(shot(scene).pixel(100, 80 - radius * 2 / 3), top)) << radius << ' ' << offset;
        }
    }
}

TEST(Bitmaps, OnePastTheDriversLimitIsShrunkWithOneWarning) {
    std::vector<std::string> warnings;
    setWarningHandler([&](std::string_view text) { warnings.emplace_back(text); });
    const Scene scene = flatScene();
    addCard(scene, {drawn({40'000, 1}, [](int x, int) { return x < 20'000 ? red : blue; }), white, false});
    Offscreen offscreen(view);
    offscreen.draw(scene);
    const Bitmap picture = offscreen.capture(scene);
    setWarningHandler({});
    EXPECT_TRUE(shows(picture.pixel(70, 80), red));
    EXPECT_TRUE(shows(picture.pixel(130, 80), blue));
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_NE(warnings[0].find("40000x1"), std::string::npos);
}

TEST(Sides, ABackIsAbsentMirroredOrDifferent) {
    const Scene scene = flatScene();
    Material material{.bitmap = quarters(), .lit = false, .filter = Filter::Nearest};
    const Plane3D card = addCard(scene, material);
    card.rotateY(180);
    EXPECT_TRUE(shows(shot(scene).pixel(80, 60), white));
    material.twoSided = true;
    card.setMaterial(material);
    EXPECT_TRUE(shows(shot(scene).pixel(80, 60), green));
    material.back = {quarters(), {0.6, 0.6, 0.6}};
    card.setMaterial(material);
    EXPECT_TRUE(shows(shot(scene).pixel(80, 60), {0.6, 0, 0}));
    card.rotateY(180);
    EXPECT_TRUE(shows(shot(scene).pixel(80, 60), red));
}

TEST(Transparency, TheNearerColourIsStrongerWhateverTheOrderAdded) {
    for (const bool redFirst : {true, false}) {
        Scene scene = flatScene();
        scene.setBackground(black);
        for (const bool isRed : {redFirst, !redFirst}) {
            addCard(scene, {{}, isRed ? Color{1, 0, 0, 0.5} : Color{0, 0, 1, 0.5}, false, true}, isRed ? -1 : 1);
        }
        EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight({0.5, 0, 0.25}), 2));
        scene.root().rotateY(180);
        EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight({0.25, 0, 0.5}), 2));
    }
}

TEST(Transparency, ATwoSidedBallShowsItsFarSideThroughItsNear) {
    Scene scene = flatScene();
    scene.setBackground(black);
    scene.root().add<Sphere>({.radius = 40, .material = {{}, {1, 1, 1, 0.5}, false, true}});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight(0.75), 2));
}

TEST(Transparency, ABoxShowsThroughTheClearPartOfABitmap) {
    for (const double cutoff : {0.0, 0.5}) {
        const Scene scene = flatScene();
        const Bitmap half = drawn({16, 1}, [](int x, int) { return Color{1, 0, 0, x < 8 ? 0.0F : x < 12 ? 0.6F : 1}; });
        addCard(scene, {.bitmap = half, .lit = false, .alphaCutoff = cutoff});
        scene.root().add<Box>({90, 90, 9, unlit(blue)}).setPosition({0, 0, 50});
        const Bitmap picture = shot(scene);
        EXPECT_TRUE(shows(picture.pixel(70, 80), blue));
        EXPECT_TRUE(shows(picture.pixel(110, 80), cutoff > 0 ? red : ofLight({0.6, 0, 0.4}), 2));
        EXPECT_TRUE(shows(picture.pixel(135, 80), red));
    }
}

TEST(Transparency, LeavesNoDarkFringe) {
    const Scene scene = flatScene();
    const Bitmap disc = drawn({256, 256}, [](int x, int y) {
        return std::hypot(x - 128, y - 128) < 100 ? white : Color{0, 0, 0, 0};
    });
    const Plane3D card = addCard(scene, {disc, white, false});
    for (const float scale : {0.13F, 0.4F, 3.7F}) {
        card.setScale(glm::vec3(scale));
        EXPECT_EQ(countShowing(shot(scene, 4), white), view.width * view.height) << scale;
    }
}

TEST(Transparency, AClearBackgroundIsKeptInThePicture) {
    Scene scene = flatScene();
    scene.setBackground({0, 0, 0, 0});
    addCard(scene, unlit({1, 0.6, 0, 0.5}));
    const Bitmap picture = shot(scene);
    EXPECT_EQ(picture.pixel(0, 0).a, 0);
    EXPECT_NEAR(picture.pixel(100, 80).a, 128, 1);
    EXPECT_TRUE(shows(picture.pixel(100, 80), {1, 0.6, 0}, 2));
}

TEST(Styles, AWireframeDrawsEdgesAlone) {
    const Scene scene = flatScene();
    addCard(scene, {.color = red, .lit = false, .wireframe = true}).setPosition({0.5, 0.5, 0});
    const Bitmap picture = shot(scene);
    EXPECT_NEAR(countShowing(picture, red), 5 * 80, 8);
    EXPECT_TRUE(shows(picture.pixel(80, 60), white));
}

TEST(Styles, AnOutlineIsAsWideAsAsked) {
    const Material material{.color = red, .lit = false, .outline = 4, .outlineColor = blue};
    for (const int segments : {0, 64}) {
        const Scene scene = flatScene();
        scene.root().add<Sphere>({40, segments, 0, material});
        const Bitmap picture = shot(scene);
        EXPECT_NEAR(countShowing(picture, blue), std::numbers::pi * (44 * 44 - 40 * 40), 30) << segments;
        EXPECT_NEAR(countShowing(picture, red), std::numbers::pi * 40 * 40, 30) << segments;
    }
}

TEST(Styles, ReflectionMixesInTheBackgroundAndEmissionAdds) {
    Scene scene = flatScene();
    scene.setBackground(blue);
    addCard(scene, {.color = red, .lit = false, .emissive = {0, 0.6, 0}, .reflection = 0.25});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight({0.75, lightOf(153), 0.25})));
}

} // namespace
} // namespace deuce::test
