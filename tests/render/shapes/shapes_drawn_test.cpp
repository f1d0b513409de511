#include "paint.hpp"

#include <deuce/app/offscreen.hpp>
#include <deuce/core.hpp>

#include <gtest/gtest.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

struct ShapesDrawn : testing::Test {
    static constexpr Size size{160, 120};
    static constexpr glm::ivec3 white{255};
    static constexpr glm::ivec3 red{255, 0, 0};

    /// Its red is u and its green is v.
    static Material uvMap() {
        return {.bitmap = paint({64, 64}, [](glm::vec2 uv) { return glm::vec4(uv, 0, 1); }), .lit = false};
    }
    static glm::ivec3 colorAt(const Bitmap& picture, glm::ivec2 pixel) { return picture.pixel(pixel.x, pixel.y); }
    glm::ivec3 colorToward(glm::vec3 point) {
        return colorAt(offscreen.capture(scene), scene.camera().project(point, size).value());
    }
    static float difference(glm::vec3 a, glm::vec3 b) { return glm::distance(a, b); }

    /// The picture shows the background exactly where a ray cast finds nothing, and elsewhere the UV that it finds.
    void expectDrawnAsPicked(Node shape) {
        const Bitmap picture = offscreen.capture(scene);
        int covered = 0;
        int wrong = 0;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const auto hit = scene.pick(glm::vec2(x, y) + 0.5F, size);
                const glm::vec3 drawn = colorAt(picture, {x, y});
                covered += static_cast<int>(hit.has_value());
                // Filtering blends the bitmap's edges and squeezed parts, which is far less than a turned picture.
                wrong += static_cast<int>(hit ? difference(drawn, {hit->uv * 255.0F, 0}) > 24 : drawn.b != 255);
            }
        }
        EXPECT_GT(covered, 1000) << shape.name();
        EXPECT_LE(wrong, covered / 200) << shape.name();
        shape.remove();
    }

    Scene scene;
    Group root = scene.root();
    Offscreen offscreen{size, {.samples = 1}};
};

TEST_F(ShapesDrawn, EachShapeCoversThePixelsAndShowsTheUvsThatARayCastPredicts) {
    scene.camera().setPosition({-1.5, 2, -3});
    scene.camera().lookAt({});
    const Material map = uvMap();
    expectDrawnAsPicked(root.add<Cylinder>("cylinder", {.radius = 0.8, .height = 1.5, .material = map}));
    expectDrawnAsPicked(root.add<Cone>("cone", {.height = 2, .material = map}));
    expectDrawnAsPicked(root.add<Torus>("torus", {.material = map}));
    expectDrawnAsPicked(root.add<GeodesicSphere>("geodesic", {.material = map}));
    expectDrawnAsPicked(root.add<Hedra>("hedra", {2, 2.5, 2, map}));
    expectDrawnAsPicked(
        root.add<Lathe>("lathe", {.profile = {{0, -1}, {1, -1}, {0.4, 0}, {0.7, 1}, {0, 1}}, .material = map}));
    expectDrawnAsPicked(
        root.add<Extrusion>("extrusion", {.outline = {{-1, -1}, {1, -1}, {0, 0}, {1, 1}, {-1, 1}}, .material = map}));
    const Sprite sprite = root.add<Sprite>("sprite", {1, 1.5, map});
    sprite.setScale({2, 1, 1});
    sprite.rotateY(70);
    expectDrawnAsPicked(sprite);
}

TEST_F(ShapesDrawn, ASquashedConeIsLitByItsTrueSlope) {
    scene.setAmbient({0, 0, 0});
    scene.setShadows(false);
    root.add<DirectionalLight>({.intensity = 1, .direction = {0, 0, 1}});
    root.add<Cone>({.radius = 2, .height = 1.5});
    // The normal is 0.6 towards the light, and 0.6 in linear light is 203 in sRGB.
    EXPECT_NEAR(colorToward({0, 0, -1}).r, 203, 2);
}

TEST_F(ShapesDrawn, ALineIsEquallyWideNearAndFar) {
    for (const float z : {-4.0F, 300.0F}) {
        const Line3D line = root.add<Line3D>({{{0, -500, z}, {0, 500, z}}, 6, {.color = {1, 0, 0}}});
        const Bitmap picture = offscreen.capture(scene);
        for (int x = 70; x < 90; ++x) EXPECT_EQ(colorAt(picture, {x, 30}), x >= 77 && x < 83 ? red : white) << x;
        line.remove();
    }
}

TEST_F(ShapesDrawn, ALineShowsItsNewPointsAndHidesBehindShapes) {
    const Line3D line = root.add<Line3D>({{{-2, 1, 1}, {2, 1, 1}}, 4, {.color = {1, 0, 0}}});
    root.add<Box>({.material = {.color = {0, 0, 0}}});
    EXPECT_EQ(colorToward({1.5, 1, 1}), red);
    line.setPoints({{-2, 0, 1}, {2, 0, 1}});
    EXPECT_EQ(colorToward({1.5, 1, 1}), white);
    EXPECT_EQ(colorToward({1.5, 0, 1}), red);
    EXPECT_EQ(colorToward({0, 0, 1}), glm::ivec3(0));
}

TEST_F(ShapesDrawn, ATrailFadesAlongThePathAndGoesWithItsNode) {
    const Group runner = root.add<Group>();
    runner.setPosition({-2, 0, 0});
    runner.attach(Tween{}.moveTo({2, 0, 0}, 4s));
    runner.attach(Trail{.seconds = 2, .color = {1, 0, 0}, .width = 4});
    scene.advance(4s);
    EXPECT_EQ(colorToward({-0.2, 0, 0}), white);
    EXPECT_NEAR(colorToward({1, 0, 0}).g, 188, 4); // Half way, in linear light.
    runner.remove();
    scene.advance(0.05s);
    EXPECT_EQ(colorToward({1, 0, 0}), white);
}

TEST_F(ShapesDrawn, EachSkyFaceIsUprightAndUnmirroredFromInside) {
    SkyBox::Options sky;
    for (int face = 0; face < 6; ++face)
        sky.faces[face] = paint({32, 32}, [=](glm::vec2 uv) { return glm::vec4(uv, face / 5.0, 1); });
    root.add<SkyBox>(sky);
    scene.camera().setPosition({});
    scene.camera().setLens({.fieldOfView = 90});
    const std::array<glm::vec3, 6> ways{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    for (int face = 0; face < 6; ++face) {
        scene.camera().lookAt(ways[face]);
        // The face fills the middle 120 pixels, so this is at u = 0.75 and v = 0.25.
        EXPECT_LT(difference(colorAt(offscreen.capture(scene), {110, 30}), {192, 65, 51 * face}), 4) << face;
    }
}

TEST_F(ShapesDrawn, APanoramaShowsEachDirectionAtItsLongitudeAndLatitude) {
    const SkyBox sky =
        root.add<SkyBox>({.panorama = paint({256, 128}, [](glm::vec2 uv) { return glm::vec4(uv, 0, 1); })});
    for (const int longitude : {-160, -90, -40, 0, 70, 135}) {
        for (const int latitude : {-70, -20, 0, 45, 70}) {
            scene.camera().setRotation({1, 0, 0, 0});
            scene.camera().pan(longitude);
            scene.camera().tilt(-latitude);
            const glm::vec3 expected = 255.0 * glm::dvec3(0.5 + longitude / 360.0, 0.5 - latitude / 180.0, 0);
            EXPECT_LT(difference(colorAt(offscreen.capture(scene), {80, 60}), expected), 3)
                << longitude << ", " << latitude;
        }
    }
    sky.setVisible(false);
    EXPECT_EQ(colorAt(offscreen.capture(scene), {80, 60}), white);
}

TEST_F(ShapesDrawn, TextIsUprightInItsOwnColourAndFollowsSetText) {
    // At this size the T's bar is rows 29 to 37, from column 12 to 73, and its stem is columns 38 to 47.
    const Text text = root.add<Text>({.text = "T", .size = 100, .color = {1, 0.5F, 0}});
    const Bitmap picture = offscreen.capture(scene);
    for (const glm::ivec2 ink : {glm::ivec2(16, 34), {69, 34}, {42, 98}})
        EXPECT_LT(difference(colorAt(picture, ink), {255, 128, 0}), 1.5);
    for (const glm::ivec2 paper : {glm::ivec2(16, 98), {69, 98}, {42, 25}, {42, 107}})
        EXPECT_EQ(colorAt(picture, paper), white);
    text.setText("L");
    EXPECT_EQ(colorAt(offscreen.capture(scene), {60, 34}), white);
    text.setText("T");
    EXPECT_EQ(offscreen.capture(scene), picture);
}

TEST_F(ShapesDrawn, ALabelIsDrawnAtItsNodeOverEveryShape) {
    const Sphere planet = root.add<Sphere>({.material = {.wireframe = true}});
    planet.setPosition({1, 1, 0});
    planet.add<Label>({.text = "█", .color = {1, 0, 0}, .background = {0, 0, 1}});
    const glm::ivec2 centre = scene.camera().project(planet.position(), size).value();
    const Bitmap picture = offscreen.capture(scene);
    EXPECT_EQ(colorAt(picture, centre), red);
    EXPECT_EQ(colorAt(picture, centre + glm::ivec2(10, 0)), glm::ivec3(0, 0, 255));
    EXPECT_EQ(offscreen.capture(scene), picture);
}

} // namespace
} // namespace deuce::test
