#include "render/webgl/es_renderer.hpp"
#include "scenes.hpp"

namespace deuce::test {
namespace {

const Material clearGlass{.roughness = 0, .transmission = 1};

/// No light at all, and a wall that is red above and blue below.
Scene beforeAWall(bool perspective = false) {
    Scene scene = sunlessScene();
    scene.setAmbient(black);
    if (perspective) scene.camera().setLens({});
    addPane(scene, {.bitmap = twoRows(red, blue), .lit = false, .filter = Filter::Nearest}, 900, 4000);
    return scene;
}

TEST(Glass, APaneTintsWhatIsBehindAndReflectsTheRest) {
    Scene scene = sunlessScene();
    scene.setBackground(white);
    scene.setEnvironment(plain(blue));
    addPane(scene, {.color = ofLight({1, 0.5, 0}), .roughness = 0, .transmission = 1});
    EXPECT_TRUE(shows(middleOf(shot(scene, 4)), ofLight({0.96, 0.48, 0.04}), 1.5));
}

TEST(Glass, RoughnessBlursWhatIsBehind) {
    const auto blurredRows = [](double roughness) {
        const Scene scene = beforeAWall();
        addPane(scene, {.roughness = roughness, .transmission = 1}, 0, 150);
        return countPixels(shot(scene),
                           [](int x, int, glm::u8vec4 pixel) { return x == 100 && pixel.r > 60 && pixel.b > 60; });
    };
    EXPECT_EQ(blurredRows(0), 0);
    EXPECT_GT(blurredRows(0.3), 2);
    EXPECT_GT(blurredRows(0.7), 3 * blurredRows(0.3));
}

TEST(Glass, ABallTurnsTheBackgroundUpsideDownButAPaneOrABoxDoesNot) {
    for (const bool perspective : {false, true}) {
        for (const int shape : {0, 1, 2, 3, 4}) {
            const Scene scene = beforeAWall(perspective);
            if (shape < 2) scene.root().add<Sphere>({.radius = 70, .segmentsW = 48 * shape, .material = clearGlass});
            if (shape == 2) scene.root().add<GeodesicSphere>({.radius = 70, .material = clearGlass});
            if (shape == 3) scene.root().add<Box>({.width = 140, .height = 140, .depth = 40, .material = clearGlass});
            if (shape == 4) addPane(scene, clearGlass, 0, 140);
            EXPECT_TRUE(shows(pixelAt(shot(scene), scene, {0, 35, 0}), shape < 3 ? blue : red, 8))
                << perspective << shape;
        }
    }
}

TEST(Glass, ShowsOtherGlassAndSeeThroughShapes) {
    Scene scene = sunlessScene();
    scene.setAmbient(black);
    scene.setBackground(white);
    addPane(scene, {.color = {1, 1, 0}, .roughness = 0, .transmission = 1, .ior = 1}, -20);
    addPane(scene, unlit({0, 0, 0, 0.5}), 20);
    addPane(scene, {.color = {0, 1, 1}, .roughness = 0, .transmission = 1, .ior = 1});
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({0, 0.5, 0}), 2));
}

TEST(Glass, KeepsItsHighlightAndAClearBackground) {
    Scene scene = sunlitScene({0, 0, 1});
    scene.setBackground({0, 0, 0, 0});
    scene.root().add<Sphere>({.radius = 70, .material = {.roughness = 0.1, .transmission = 1}});
    const Bitmap picture = shot(scene, 4);
    EXPECT_EQ(middleOf(picture), glm::u8vec4(255));
    EXPECT_LT(picture.pixel(130, 80).a, 30);
}

TEST(Glass, FollowsItsMapAndCastsALightShadow) {
    const Scene scene = beforeAWall();
    addPane(scene, {.roughness = 0, .transmission = 1, .transmissionMap = twoRows(black, white)});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 60), black));
    EXPECT_TRUE(shows(shot(scene).pixel(100, 100), blue, 6));

    const Scene room = darkRoom();
    room.root().add<DirectionalLight>({.intensity = std::sqrt(2.0), .direction = {1, -1, 0}});
    room.root().add<Sphere>({.radius = 0.5, .material = clearGlass}).setPosition({-1, 2, 0});
    EXPECT_NEAR(lightOf(pixelAt(shot(room), room, {1, 0, 0}).r), 0.6, 0.1);
}

TEST(Glass, IsTheSameOnOpenGlEs) {
    const Scene scene = beforeAWall(true);
    scene.root().add<Sphere>({.radius = 100, .material = {.roughness = 0.3, .transmission = 1}});
    for (const int samples : {1, 4}) {
        const Bitmap desktop = shot(scene, samples);
        EXPECT_LT(countDifferent(EsRenderer(samples).capture(scene), desktop, 3), 10);
    }
}

} // namespace
} // namespace deuce::test
