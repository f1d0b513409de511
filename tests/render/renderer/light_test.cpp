#include "pictures.hpp"

#include <set>

namespace deuce::test {
namespace {

/// A white floor seen from above, with no ambient light.
Scene floorScene(double width = 10, const Material& material = {}) {
    Scene scene;
    scene.setAmbient(black);
    scene.setBackground(blue);
    scene.root().add<Plane3D>("floor", {width, width, Alignment::ZX, 1, 1, material});
    scene.camera().setPosition({0, 8, 0});
    scene.camera().lookAt({0, 0, 0});
    return scene;
}

TEST(Light, ASunFollowsLambertsLawInLinearSpace) {
    Scene scene = floorScene();
    const auto sun = scene.root().add<DirectionalLight>({.intensity = 1, .direction = {std::sqrt(3.0), -1, 0}});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight(0.5)));
    scene.setAmbient(ofLight(0.2));
    sun.setColor(red);
    sun.setIntensity(0.5);
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight({0.45, 0.2, 0.2})));
    sun.setVisible(false);
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight(0.2)));
}

TEST(Light, TheBackOfATwoSidedSurfaceIsLitAsItsOwnSide) {
    const Scene scene = floorScene(10, {.twoSided = true});
    const Bitmap front = shot(scene);
    scene.get("floor").rotateX(180);
    EXPECT_EQ(countDifferent(front, shot(scene), 1), 0);
}

TEST(Light, APointLightFadesOverItsRange) {
    const Scene scene = floorScene();
    scene.root().add<PointLight>({.range = 10}).setPosition({0, 2, 0});
    const Bitmap picture = shot(scene);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {0, 0, 0}), ofLight(0.64)));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {1.5, 0, 0}), ofLight(0.75 * 0.75 * 0.8), 2));
}

TEST(Light, ASpotLightKeepsToItsCone) {
    const Scene scene = floorScene();
    const auto spot = scene.root().add<SpotLight>({.angle = 45, .softness = 0});
    spot.setPosition({1, 2, 0});
    spot.lookAt({1, 0, 0});
    const Bitmap picture = shot(scene);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {2.5, 0, 0}), ofLight(0.8), 2));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {3.1, 0, 0}), black));
}

TEST(Light, AHighlightSitsWhereTheLampIsMirrored) {
    const Scene scene = floorScene(10, {.color = black, .specular = 1, .gloss = 500});
    scene.root().add<PointLight>().setPosition({4, 8, 0});
    const Bitmap picture = shot(scene);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {2, 0, 0}), white, 2));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {0, 0, 0}), black));
}

TEST(Light, CelAndFlatShadingHaveFewTones) {
    const auto commonTones = [](const Sphere::Options& options) {
        const Scene scene;
        scene.root().add<Sphere>(options);
        std::array<int, 256> counts{};
        countPixels(shot(scene), [&](int, int, glm::u8vec4 pixel) { return pixel.g == 0 && ++counts[pixel.r] > 0; });
        return std::count_if(counts.begin(), counts.end(), [](int count) { return count > 20; });
    };
    EXPECT_GT(commonTones({1.5, 0, 0, {.color = red}}), 50);
    EXPECT_EQ(commonTones({1.5, 0, 0, {.color = red, .shading = Shading::Cel}}), 3);
    EXPECT_LE(commonTones({1.5, 4, 2, {.color = red, .shading = Shading::Flat}}), 4);
}

TEST(Light, FlatShadingOfAFlatSurfaceChangesNothing) {
    EXPECT_EQ(countDifferent(shot(floorScene()), shot(floorScene(10, {.shading = Shading::Flat})), 1), 0);
}

TEST(Light, FogThickensWithDistance) {
    Scene scene = floorScene(10, unlit(red));
    scene.setFog(Fog{.color = green, .start = 6, .end = 14});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), ofLight({0.75, 0.25, 0})));
}

Scene ballOverFloor(double floorWidth, const Material& material) {
    Scene scene = floorScene(floorWidth);
    scene.root().add<DirectionalLight>({.intensity = std::sqrt(2.0), .direction = {1, -1, 0}});
    scene.root().add<Sphere>("ball", {.radius = 0.5, .material = material}).setPosition({-1, 2, 0});
    return scene;
}

TEST(Shadows, FallWhereGeometrySaysWithASoftEdgeOnAnyFloor) {
    for (const double width : {10.0, 10'000.0}) {
        const Scene scene = ballOverFloor(width, unlit(blue));
        const Bitmap picture = Offscreen({600, 600}, {1}).capture(scene);
        for (const glm::vec3 point : {glm::vec3(1, 0, 0), {1.62, 0, 0}, {0.38, 0, 0}, {1, 0, 0.42}}) {
            EXPECT_TRUE(shows(pixelAt(picture, scene, point), black)) << width << ' ' << point.x;
        }
        for (const glm::vec3 point : {glm::vec3(1.92, 0, 0), {0.18, 0, 0}, {1, 0, 0.62}}) {
            EXPECT_TRUE(shows(pixelAt(picture, scene, point), white)) << width << ' ' << point.x;
        }
        std::set<int> tones;
        for (int y = 230; y < 300; ++y) tones.insert(picture.pixel(390, y).r);
        EXPECT_GE(tones.size(), 6);
    }
}

TEST(Shadows, ComeFromOutOfViewAndFollowTheirCaster) {
    const Scene scene = ballOverFloor(10, {});
    Offscreen offscreen(view);
    offscreen.draw(scene);
    scene.get("ball").setPosition({-21, 20, 1});
    const Bitmap picture = offscreen.capture(scene);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {-1, 0, 1}), black));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {1, 0, 0}), white));
}

TEST(Shadows, AreTurnedOffByTheSceneOrTheMaterialAndThinnedByAlpha) {
    const auto shade = [](const Scene& scene) { return pixelAt(shot(scene), scene, {1, 0, 0}); };
    Scene off = ballOverFloor(10, {});
    off.setShadows(false);
    EXPECT_TRUE(shows(shade(off), white));
    EXPECT_TRUE(shows(shade(ballOverFloor(10, {.castsShadow = false})), white));
    EXPECT_TRUE(shows(shade(ballOverFloor(10, {.color = {1, 1, 1, 1 / 3.0}})), ofLight(2 / 3.0), 3));
}

TEST(Shadows, FallOnBallsOfEverySize) {
    for (const double radius : {0.045, 0.15}) {
        const Scene scene = ballOverFloor(10, {});
        scene.get("floor").setVisible(false);
        for (const float z : {0.0F, 2.0F})
            scene.root().add<Sphere>({.radius = radius}).setPosition({1.01, 0, z + 0.01});
        const Bitmap picture = shot(scene);
        EXPECT_TRUE(shows(pixelAt(picture, scene, {1.01, 0, 0.01}), black)) << radius;
        EXPECT_GT(pixelAt(picture, scene, {1.01, 0, 2.01}).r, 100) << radius;
    }
}

TEST(Shadows, AreNotBlurredByABallThatFellOffTheWorld) {
    const Scene scene = ballOverFloor(10, {});
    const Bitmap before = shot(scene);
    scene.root().add<Sphere>({.radius = 0.1}).setPosition({300, -500, 0});
    EXPECT_EQ(countDifferent(before, shot(scene), 0), 0);
}

TEST(Shadows, AreSharpNearTheCameraAndStillThereFarAway) {
    Scene scene = floorScene(3000);
    scene.root().add<DirectionalLight>({.intensity = std::sqrt(2.0), .direction = {0, -1, -1}});
    for (int block = 0; block < 400; ++block) {
        scene.root().add<Box>({20, 40, 20}).setPosition({block % 20 * 50 - 500, 20, block / 20 * 50 + 100});
    }
    scene.root().add<Sphere>({.radius = 0.15}).setPosition({0, 0.6, 5});
    scene.camera().setPosition({0, 1.7, 0});
    scene.camera().lookAt({0, 0.8, 5});
    const Bitmap picture = Offscreen({600, 600}, {1}).capture(scene);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {0, 0, 4.4}), black));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {0.25, 0, 4.4}), white));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {0, 0, 65}), black));
}

TEST(Light, ADefaultFloorStandsOutFromTheDefaultBackground) {
    const Scene scene;
    scene.camera().setPosition({0, 1, -5});
    scene.root().add<Plane3D>({9, 9, Alignment::ZX});
    EXPECT_LT(shot(scene).pixel(100, 140).r, 243);
}

TEST(Shadows, LeaveNoAcneAtAnyAngle) {
    for (const float slope : {0.05F, 0.3F, 1.0F, 20.0F}) {
        Scene scene = floorScene();
        scene.get("floor").remove();
        scene.root().add<DirectionalLight>({.intensity = 1, .direction = {1, -slope, 0.3}});
        scene.root().add<Sphere>({.radius = 0.8}).setPosition({0, 0, 2});
        scene.root().add<Box>().setPosition({1, 0, 0.5});
        scene.root().add<Plane3D>({6, 2, Alignment::ZX}).setPosition({0, 0, -2.5});
        scene.root().add<Box>({50, 50, 50}).setPosition({500, -500, 0});
        const Bitmap shadowed = shot(scene, 4);
        scene.setShadows(false);
        EXPECT_EQ(countDifferent(shadowed, shot(scene, 4), 2), 0) << slope;
    }
}

} // namespace
} // namespace deuce::test
