// Cases in which a plain way to draw a thing gives a wrong picture.

#include "render/webgl/es_renderer.hpp"
#include "scenes.hpp"

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

double meanLight(const Bitmap& picture, int halfWidth) {
    double sum = 0;
    const int count = countPixels(picture, [&](int x, int y, glm::u8vec4 pixel) {
        const bool isInside = std::abs(x - 99.5) < halfWidth && std::abs(y - 79.5) < halfWidth;
        sum += isInside ? lightOf(pixel.r) : 0;
        return isInside;
    });
    return sum / count;
}

Bitmap netBitmap() {
    return drawn({256, 256}, [](int x, int y) { return Color{1, 1, 1, x % 16 < 2 || y % 16 < 2 ? 1.0F : 0}; });
}

TEST(CutOuts, ANetCoversItsShareAtAnySize) {
    for (const int width : {20, 40, 100, 160}) {
        const Scene scene = pixelScene();
        addPane(scene, {.bitmap = netBitmap(), .lit = false, .alphaCutoff = 0.5}, 0, width);
        for (const int samples : {1, 4})
            EXPECT_NEAR(meanLight(shot(scene, samples), width / 2), 0.234, 0.03) << width << ' ' << samples;
        EXPECT_NEAR(meanLight(EsRenderer(4, EsRenderer::SampleMasks::Hidden).capture(scene), width / 2), 0.234, 0.03)
            << width;
    }
}

TEST(CutOuts, AnEvenAlphaIsWhollySolidOrWhollyGoneAtAnySize) {
    const Scene scene = pixelScene();
    const Bitmap haze = drawn({256, 256}, [](int, int) { return Color{1, 1, 1, 0.6}; });
    addPane(scene, {.bitmap = haze, .lit = false, .alphaCutoff = 0.5}, 0, 40).setPosition({-50, 0, 0});
    addPane(scene, {.bitmap = haze, .lit = false, .alphaCutoff = 0.7}, 0, 40);
    const Bitmap picture = shot(scene, 4);
    EXPECT_EQ(countShowing(picture, white, 2), 1600);
    EXPECT_EQ(countShowing(picture, black), view.width * view.height - 1600);
}

TEST(Lines, KeepTheirWidthJustAboveAFloorAndStayHiddenUnderIt) {
    for (const bool orthographic : {false, true}) {
        const Scene scene = darkRoom();
        if (orthographic) scene.camera().setLens({.orthographicHeight = 4});
        scene.camera().setPosition({0, 5 * std::sin(glm::radians(20.0)), -5 * std::cos(glm::radians(20.0))});
        scene.camera().lookAt({0, 0, 0});
        const Node line =
            scene.root().add<Line3D>({.points = {{-1, 0.005, 0}, {1, 0.005, 0}}, .width = 6, .material = unlit(red)});
        const auto width = [&] {
            return countPixels(shot(scene),
                               [](int x, int, glm::u8vec4 pixel) { return x == 100 && shows(pixel, red); });
        };
        EXPECT_EQ(width(), 6);
        line.setPosition({0, -0.25, 0});
        EXPECT_EQ(width(), 0);
    }
}

TEST(Lines, AClosedOneHasAFullCornerWhereItEnds) {
    const Scene scene = pixelScene();
    scene.root().add<Line3D>({.points = {{-40, -40, 0}, {40, -40, 0}, {40, 40, 0}, {-40, 40, 0}, {-40, -40, 0}},
                              .width = 10,
                              .material = unlit(white)});
    EXPECT_EQ(countShowing(shot(scene), white), 90 * 90 - 70 * 70);
}

TEST(Lines, PointsSetInATickStayWithTheNodeTheyFollow) {
    Scene scene = pixelScene();
    const Line3D line =
        scene.root().add<Line3D>({.points = {{-90, 0, 0}, {0, 0, 0}}, .width = 2, .material = unlit(white)});
    scene.root().add<Group>().attach([line](Node node, const Tick& tick) {
        if (tick.index > 2) return;
        node.setPosition({40 * tick.index, 0, 0});
        line.setPoints({{0, 0, 0}});
        line.setPoints({{-90, 0, 0}, node.position()});
    });
    const EsRenderer es;
    const auto endAt = [&](double blend) {
        es.renderer->draw(scene, view, blend);
        return countShowing(es.renderer->readPicture(), white) / 2 - 90;
    };
    scene.advance(2.0s / 60);
    EXPECT_EQ(endAt(0.25), 50);
    EXPECT_EQ(endAt(1), 80);
    EXPECT_EQ(line.points().back().x, 80);
    scene.advance(1.0s / 60);
    EXPECT_EQ(endAt(0.25), 80);
}

TEST(Sprites, TakeAndCastShadowsAsAPlaneFacingTheCameraDoes) {
    const auto picture = [](bool isSprite) {
        const Scene scene = darkRoom();
        scene.camera().setPosition({0, 3, -6});
        scene.camera().lookAt({0, 1, 0});
        scene.root().add<DirectionalLight>({.intensity = 1, .direction = {0.4, -1, 0.3}});
        scene.root().add<Box>({.width = 2, .height = 0.1, .depth = 3}).setPosition({-1.5, 3, -0.5});
        const Node card = isSprite
                              ? Node(scene.root().add<Sprite>({.width = 2, .height = 1.5, .material = {.color = red}}))
                              : scene.root().add<Plane3D>({.width = 2, .height = 1.5, .material = {.color = red}});
        card.setPosition({0, 1, 0});
        if (!isSprite) card.setRotation(scene.camera().rotation());
        Bitmap shown = shot(scene);
        EXPECT_TRUE(shows(pixelAt(shown, scene, {-0.6, 1, 0}), black));
        EXPECT_GT(pixelAt(shown, scene, {0.8, 1, 0}).r, 150);
        return shown;
    };
    EXPECT_LT(countDifferent(picture(true), picture(false), 2), 5);
}

TEST(Sprites, OneFrameOfASheetShowsNothingOfTheNext) {
    const Bitmap sheet = drawn({32, 32}, [](int x, int y) { return x / 8 == 1 && y / 8 == 2 ? red : green; });
    const Scene scene = pixelScene();
    const Material frame{
        .bitmap = sheet, .lit = false, .tiling = {0.25, 0.25}, .offset = {0.25, 0.5}, .filter = Filter::Nearest};
    const Node sprite = scene.root().add<Sprite>({.width = 60.4, .height = 50.6, .material = frame});
    Offscreen offscreen(view, {4});
    for (const float shift : {0.0F, 0.13F, 0.4F, 0.77F}) {
        sprite.setPosition({shift, -shift, 0});
        EXPECT_EQ(countPixels(offscreen.capture(scene), [](int, int, glm::u8vec4 pixel) { return pixel.g > 0; }), 0)
            << shift;
    }
}

TEST(StackedPanes, TheirShadowsMultiply) {
    for (const float alpha : {0.5F, 1 / 3.0F}) {
        const Scene scene = darkRoom();
        scene.root().add<DirectionalLight>({.intensity = std::sqrt(2.0), .direction = {1, -1, 0}});
        for (int panes = 1; panes <= 4; ++panes) {
            const Material material{.color = {1, 1, 1, alpha}};
            const Node pane =
                scene.root().add<Plane3D>({.width = 1, .height = 1, .alignment = Alignment::ZX, .material = material});
            pane.setPosition({-0.2 * panes, 2 + 0.2 * panes, 0});
            const double passing = lightOf(pixelAt(shot(scene), scene, {2, 0, 0}).r);
            EXPECT_NEAR(passing, std::pow(1 - alpha, panes), panes == 3 ? 0.04 : 0.065) << alpha << ' ' << panes;
        }
    }
}

TEST(SpotLights, ANarrowOneGivesAllOfItsLight) {
    for (const double angle : {0.05, 0.005}) {
        const Scene scene = darkRoom();
        const Node spot = scene.root().add<SpotLight>({.angle = angle});
        spot.setPosition({0, 2 / glm::radians(angle), 0});
        spot.lookAt({0, 0, 0});
        const Bitmap picture = shot(scene);
        for (const float x : {0.0F, 1.4F}) EXPECT_TRUE(shows(pixelAt(picture, scene, {x, 0, 0}), white)) << angle;
        EXPECT_TRUE(shows(pixelAt(picture, scene, {2.2, 0, 0}), black)) << angle;
    }
}

TEST(OrthographicLens, FogIsEvenAcrossAFlatWall) {
    Scene scene = pixelScene();
    scene.camera().setPosition({0, 0, -50});
    scene.setFog(Fog{.color = black, .start = 0, .end = 100});
    addPane(scene, unlit(white), 0, 300);
    EXPECT_EQ(countShowing(shot(scene), ofLight(0.5)), view.width * view.height);
}

} // namespace
} // namespace deuce::test
