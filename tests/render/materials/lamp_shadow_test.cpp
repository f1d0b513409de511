#include "render/webgl/es_renderer.hpp"
#include "scenes.hpp"
#include "support/sample_files.hpp"

namespace deuce::test {
namespace {

Node addLamp(const Scene& scene, double angle, bool castsShadow = true) {
    const Node lamp =
        angle > 0 ? Node(scene.root().add<SpotLight>({.angle = angle, .softness = 0, .castsShadow = castsShadow}))
                  : scene.root().add<PointLight>({.castsShadow = castsShadow});
    lamp.setPosition({0, 4, 0});
    lamp.lookAt({0, 0, 0});
    return lamp;
}

TEST(LampShadows, FallWhereGeometrySaysAndFollowTheCaster) {
    for (const double angle : {0.0, 45.0, 90.0}) {
        Scene scene = darkRoom();
        addLamp(scene, angle);
        const Sphere ball = scene.root().add<Sphere>({.radius = 0.2});
        const Box box = scene.root().add<Box>({.width = 0.3, .height = 0.1, .depth = 0.3});
        Offscreen offscreen(view);
        for (const float side : {1.0F, -1.0F}) {
            ball.setPosition({side, 2, 0});
            box.setPosition({0, 2, side});
            const Bitmap picture = offscreen.capture(scene);
            for (const glm::vec3 way : {glm::vec3(side, 0, 0), {0, 0, side}}) {
                EXPECT_TRUE(shows(pixelAt(picture, scene, 2.0F * way), black)) << angle;
                EXPECT_TRUE(shows(pixelAt(picture, scene, -2.0F * way), ofLight(4 / std::sqrt(20.0)), 2)) << angle;
                EXPECT_GT(pixelAt(picture, scene, 2.65F * way).r, 200) << angle;
            }
        }
        scene.setShadows(false);
        EXPECT_GT(pixelAt(offscreen.capture(scene), scene, {-2, 0, 0}).r, 200);
    }
}

TEST(LampShadows, APointLightCastsThemAllRoundWithNoAcne) {
    Scene scene = darkRoom();
    addLamp(scene, 0).setPosition({0, 0.5, 0});
    const Bitmap bare = shot(scene);
    scene.setShadows(false);
    EXPECT_EQ(countDifferent(bare, shot(scene), 1), 0);
    scene.setShadows(true);
    const std::array ways{glm::vec3(1, 0, 0), glm::vec3(-1, 0, 0), glm::vec3(0, 0, 1), glm::vec3(0, 0, -1),
                          glm::vec3(0.7, 0, 0.7)};
    for (const glm::vec3 way : ways) scene.root().add<Sphere>({.radius = 0.2}).setPosition(way + glm::vec3(0, 0.25, 0));
    const Bitmap picture = shot(scene);
    for (const glm::vec3 way : ways) EXPECT_TRUE(shows(pixelAt(picture, scene, 2.0F * way), black));
    EXPECT_LT(countDifferent(EsRenderer().capture(scene), picture, 8), 20);
}

TEST(LampShadows, AreOffByDefaultAndAFifthLampWarns) {
    const Scene scene = darkRoom();
    scene.root().add<Sphere>({.radius = 0.2}).setPosition({1, 2, 0});
    const Node plainLamp = addLamp(scene, 0, false);
    EXPECT_GT(pixelAt(shot(scene), scene, {2, 0, 0}).r, 200);
    plainLamp.remove();
    for (const double angle : {0.0, 50.0, 40.0, 0.0}) addLamp(scene, angle);
    const files::Warnings warnings;
    EXPECT_TRUE(shows(pixelAt(shot(scene), scene, {2, 0, 0}), black));
    EXPECT_TRUE(warnings.all.empty());
    addLamp(scene, 45);
    EXPECT_GT(pixelAt(shot(scene), scene, {2, 0, 0}).r, 200);
    EXPECT_EQ(warnings.all.size(), 1);
}

} // namespace
} // namespace deuce::test
