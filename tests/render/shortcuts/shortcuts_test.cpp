// The renderer's shortcuts must not change the picture.

#include "app/offscreen/headless.hpp"
#include "base/srgb.hpp"
#include "render/renderer/pictures.hpp"
#include "support/property.hpp"

namespace deuce::test {
namespace {

struct Drawn {
    Bitmap picture;
    int drawCalls;
};

struct Shortcuts : testing::Test {
    Drawn draw(const Scene& scene) {
        headless.renderer->draw(scene, headless.size);
        return {headless.renderer->readPicture(), headless.renderer->stats().drawCalls};
    }
    static int differingPixels(const Bitmap& one, const Bitmap& other) {
        return countPixels(one, [&](int x, int y, glm::u8vec4 pixel) {
            return glm::length(glm::vec4(pixel) - glm::vec4(other.pixel(x, y))) > 2;
        });
    }

    detail::Headless headless{{640, 400}, 1};
    detail::OffscreenContext::Current current{headless.context};
};

glm::vec3 anyPoint(double range) {
    return {anyBetween(-range, range), anyBetween(-range, range), anyBetween(-range, range)};
}

TEST_F(Shortcuts, ShadowsOnTheGroundAreTheSameWhenItIsDrawnInPieces) {
    int drawnInPieces = 0;
    EXPECT_TRUE(holds(25, [&] {
        Scene scene;
        const Group root = scene.root();
        scene.camera().setPosition(glm::vec3(0, 9, -12) + anyPoint(4));
        scene.camera().lookAt({0, 0, 0});
        root.add<DirectionalLight>({.direction = glm::vec3(0, -1.5, 0) + anyPoint(1)});
        root.add<Box>({.width = 16, .height = anyBetween(0, 1), .depth = 12}).rotateZ(anyBetween(-20, 20));
        for (const Node caster :
             {Node(root.add<Box>()), Node(root.add<Sphere>()), Node(root.add<Sprite>()), Node(root.add<Torus>())}) {
            caster.setPosition(glm::vec3(0, 3, 0) + anyPoint(1) * glm::vec3(7, 2, 5));
            caster.setScale(0.6F + anyPoint(0.5));
            caster.lookAt(anyPoint(5));
        }
        const Drawn pieces = draw(scene);
        for (int node = 0; node < 300; ++node) root.add<Group>(); // With so many nodes, the ground is drawn whole.
        const Drawn whole = draw(scene);
        drawnInPieces += pieces.drawCalls > whole.drawCalls ? 1 : 0;
        RC_ASSERT(differingPixels(pieces.picture, whole.picture) == 0);
    }));
    EXPECT_GE(drawnInPieces, 10);
}

TEST_F(Shortcuts, ACrowdOfTinyBallsCastsAsMuchShadowWithOneReadAPixel) {
    Scene scene;
    const Group root = scene.root();
    scene.camera().setPosition({0, 50, -30});
    scene.camera().lookAt({0, 0, 0});
    root.add<DirectionalLight>({.direction = {1, -1, 0}});
    root.add<Plane3D>({.width = 400, .height = 400, .alignment = Alignment::ZX});
    for (int ball = 0; ball < 2500; ++ball)
        root.add<Sphere>({.radius = 0.4})
            .setPosition(glm::vec3(glm::ivec3(ball % 50 - 25, 0, ball / 50 - 25)) * 1.6F + glm::vec3(0, 0.8, 0));
    const auto meanLight = [&] {
        const Bitmap picture = draw(scene).picture;
        double sum = 0;
        for (int y = 100; y < 300; ++y) {
            for (int x = 170; x < 470; ++x) sum += detail::toLinear(static_cast<float>(picture.pixel(x, y).g) / 255);
        }
        return sum;
    };
    const double oneRead = meanLight();
    root.add<Box>({.width = 3, .height = 3, .depth = 3}).setPosition({38, 0, 38}); // Too large for a crowd.
    const double nineReads = meanLight();
    scene.setShadows(false);
    const double shadow = meanLight() - nineReads;
    EXPECT_GT(shadow, 0.05 * nineReads);
    EXPECT_NE(oneRead, nineReads);
    EXPECT_NEAR(oneRead, nineReads, 0.15 * shadow);
}

TEST_F(Shortcuts, SeeThroughShapesAreRegroupedOnlyWhereTheyDoNotOverlap) {
    // The same panes twice: all of one material, which is one draw from back to front, and then of four materials.
    const auto panes = [](int materials) {
        Scene scene;
        for (int pane = 0; pane < 600; ++pane) {
            const auto share = [pane](double root) {
                return static_cast<float>(std::fmod(pane * std::sqrt(root), 1.0));
            };
            const Material material{
                .color = {share(7), share(11), share(13), 0.6F}, .lit = false, .gloss = 1.0 + pane % materials};
            const Node node = scene.root().add<Plane3D>({.width = 0.3, .height = 0.3, .material = material});
            node.setPosition({6 * share(2) - 3, 4 * share(3) - 2, share(5)});
            node.roll(pane);
        }
        return scene;
    };
    const Drawn regrouped = draw(panes(4));
    EXPECT_LT(regrouped.drawCalls, 150); // In order of depth, three panes in four would start a new draw.
    EXPECT_EQ(differingPixels(regrouped.picture, draw(panes(1)).picture), 0);
}

TEST_F(Shortcuts, ShapesAppearOverSeveralFramesWhileShadersCompile) {
    Scene scene;
    scene.root().add<Box>().setPosition({-2, 0, 0});
    scene.root().add<Sphere>();
    scene.root().add<Cone>({.material = unlit(red)}).setPosition({2, 0, 0});
    scene.setShadows(false);
    headless.renderer->setCompileBudget(std::chrono::milliseconds(-1));
    for (const int expected : {1, 2, 3, 3}) EXPECT_EQ(draw(scene).drawCalls, expected);
}

TEST(NestedShapes, AnOuterSeeThroughShapeGoesRoundAnInnerOneWhicheverIsAddedFirst) {
    for (const bool twoSided : {true, false}) {
        for (const bool outerFirst : {true, false}) {
            for (const float shift : {-0.2F, 0.0F, 0.2F}) {
                Scene scene;
                scene.setBackground(black);
                for (const bool outer : {outerFirst, !outerFirst}) {
                    const Material material{.color = outer ? Color{1, 0, 0, 0.5} : Color{0, 0, 1, 0.5},
                                            .lit = false,
                                            .twoSided = outer && twoSided};
                    scene.root()
                        .add<Sphere>({.radius = outer ? 1 : 0.5, .material = material})
                        .setPosition({0, 0, outer ? 0 : shift});
                }
                EXPECT_TRUE(
                    shows(pixelAt(shot(scene), scene, {0, 0, 0}), ofLight({twoSided ? 0.625 : 0.5, 0, 0.25}), 2));
            }
        }
    }
}

} // namespace
} // namespace deuce::test
