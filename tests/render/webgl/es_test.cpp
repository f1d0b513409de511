#include "es_renderer.hpp"
#include "shapes/scene.hpp"
#include "tennis_court/scene.hpp"

namespace deuce::test {
namespace {

constexpr int onePercent = view.width * view.height / 100;

TEST(OpenGlEs, DrawsTheDemosAsTheDesktopDoes) {
    for (const auto& build : {tennisCourt, shapeGallery}) {
        const Scene scene = build();
        for (const int samples : {1, 4}) {
            const Bitmap desktop = shot(scene, samples);
            EXPECT_LT(countDifferent(EsRenderer(samples).capture(scene), desktop, 8), onePercent / 4) << samples;
        }
    }
}

TEST(OpenGlEs, PresentsTheSameBytesOnTheCanvas) {
    const EsRenderer es(4);
    const Bitmap picture = es.capture(tennisCourt());
    es.renderer->present();
    std::vector<std::uint8_t> rgba(picture.rgba().size());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, view.width, view.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    const Bitmap canvas(view, rgba);
    const auto differs = [&](int x, int y, glm::u8vec4 pixel) {
        const glm::ivec4 error = glm::abs(glm::ivec4(pixel) - glm::ivec4(canvas.pixel(x, view.height - 1 - y)));
        return std::max({error.r, error.g, error.b, error.a}) > 1;
    };
    EXPECT_EQ(countPixels(picture, differs), 0);
}

TEST(OpenGlEs, BallsHaveSmoothEdgesWithoutSampleMasks) {
    for (const auto& [radius, alpha] : {std::pair{0.3, 1.0F}, {1.8, 1.0F}, {1.0, 0.5F}}) {
        const Scene scene;
        scene.root().add<Sphere>({.radius = radius, .material = unlit({0, 0, 0, alpha})});
        const Bitmap desktop = shot(scene, 4);
        EXPECT_EQ(countDifferent(EsRenderer(4, EsRenderer::SampleMasks::Hidden).capture(scene), desktop, 2), 0)
            << radius;
    }
}

TEST(OpenGlEs, AWireframeHidesTheEdgesThatFaceAway) {
    for (const bool twoSided : {false, true}) {
        const Scene scene;
        const Material wires{.color = red, .lit = false, .twoSided = twoSided, .wireframe = true};
        const Box box = scene.root().add<Box>({.width = 2, .height = 2, .depth = 2, .material = wires});
        box.rotateY(31);
        box.rotateX(23);
        const Bitmap desktop = shot(scene);
        EXPECT_LT(countDifferent(EsRenderer().capture(scene), desktop, 60), 40) << twoSided;
    }
}

TEST(OpenGlEs, FollowsAFewMovesAmongManyShapes) {
    const Scene scene;
    std::vector<Node> nodes;
    for (int index = 0; index < 3000; ++index) {
        const Material material = unlit(index % 3 == 0 ? red : Color{0, 0, 1, index % 3 == 1 ? 1 : 0.5F});
        nodes.push_back(index % 2 == 0 ? Node(scene.root().add<Sphere>({.radius = 0.02, .material = material}))
                                       : scene.root().add<Box>({0.04, 0.04, 0.04, material}));
        const int row = index / 60;
        nodes.back().setPosition({index % 60 * 0.07 - 2, row * 0.07 - 1.7, 0});
    }
    Bitmap kept;
    {
        const EsRenderer es;
        const Bitmap before = es.capture(scene);
        for (const int index : {1500, 1501, 1503, 1505}) nodes[index].setPosition({2.4, 0.1 * (index - 1500), 0});
        kept = es.capture(scene);
        EXPECT_GT(countDifferent(kept, before, 8), 4);
    }
    EXPECT_EQ(kept, EsRenderer().capture(scene)) << "as after a lost context";
}

} // namespace
} // namespace deuce::test
