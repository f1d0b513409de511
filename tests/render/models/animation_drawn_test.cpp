#include "app/offscreen/headless.hpp"
#include "render/renderer/pictures.hpp"
#include "render/webgl/es_renderer.hpp"
#include "support/gltf_builder.hpp"
#include "support/sample_files.hpp"

#ifdef DEUCE_HAS_MODELS
#include <deuce/animation.hpp>

namespace deuce::test::files {
namespace {

using namespace std::chrono_literals;

/// Red figures on black, seen from the front.
class PosedModels : public testing::Test {
protected:
    PosedModels() {
        scene.setBackground(black);
        scene.camera().setPosition({0, 0, -20});
        scene.camera().setLens({.orthographicHeight = 16});
    }

    Group add(const GltfBuilder& gltf, const Material& material = unlit(red)) {
        const Group model = loadModel(scene.root(), folder.write("a.glb", gltf.glb()));
        std::vector<Node> nodes{model};
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            if (nodes[at].is<Mesh>()) nodes[at].as<Mesh>().setMaterial(material);
            for (const Node child : nodes[at].children()) nodes.push_back(child);
        }
        return model;
    }

    Bitmap draw(double blend = 1) {
        const detail::OffscreenContext::Current current(gl.context);
        gl.renderer->draw(scene, view, blend);
        return gl.renderer->readPicture();
    }

    /// How many pixels disagree with `pick`, which poses the vertices without GL.
    int countUnlikePicking(const Bitmap& picture) {
        return countPixels(picture, [&](int x, int y, glm::u8vec4 pixel) {
            return (pixel.r > 0) != scene.pick(glm::vec2(x, y) + 0.5F, view).has_value();
        });
    }

    Folder folder;
    Scene scene;
    detail::Headless gl{view, 1};
};

TEST_F(PosedModels, TheShaderAndPickingAgreeOnSkinsAndMorphTargetsOnEveryPlatform) {
    GltfBuilder both = skinnedSquareGltf();
    both.primitive()["attributes"]["WEIGHTS_0"] = both.accessor(4, {1, 0, 0, 0, 1, 0, 0, 0, 3, 1, 0, 0, 1, 0, 0, 1});
    both.primitive()["targets"][0]["POSITION"] = both.accessor(3, {0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0});
    both.primitive()["targets"][1]["NORMAL"] = 1;
    both.primitive()["targets"][2]["POSITION"] = both.accessor(3, {0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0});
    both.animate(0, 1, "weights", {0}, 1, {0.7, 0, 0.4});
    both.json["nodes"][2]["rotation"] = {0, 0, 0.2, 1};
    float y = -5.03F;
    for (const GltfBuilder& gltf : {skinnedSquareGltf(), morphedSquareGltf(), both}) {
        const Group model = add(gltf);
        model.setPosition({0.013, std::exchange(y, y + 4.5F), 0});
        model.attach(Animation{.time = 0.63});
    }
    const Bitmap picture = draw();
    EXPECT_GT(countShowing(picture, red), 1300);
    EXPECT_LE(countUnlikePicking(picture), 3);
    EXPECT_LE(countDifferent(EsRenderer().capture(scene), picture, 1), 3);
}

TEST_F(PosedModels, CopiesInDifferentPosesAreOneDrawAndSurviveARemoval) {
    std::vector<Group> copies;
    for (int copy = 0; copy < 5; ++copy) {
        copies.push_back(add(skinnedSquareGltf()));
        copies.back().setPosition({0.013, 3 * copy - 6, 0});
        copies.back().attach(Animation{.speed = 0, .time = 0.19 * copy});
    }
    EXPECT_LE(countUnlikePicking(draw()), 5);
    EXPECT_EQ(gl.renderer->stats().drawCalls, 1);
    copies[1].remove();
    copies[3].setVisible(false);
    EXPECT_LE(countUnlikePicking(draw()), 5);
    draw();
    EXPECT_EQ(gl.renderer->stats().bytesWritten, 0U);
}

TEST_F(PosedModels, ASkinIsDrawnWhereItsJointsTakeItEvenIfItsNodeIsOutOfView) {
    add(skinnedSquareGltf(), unlit({1, 0, 0, 0.5})).setPosition({100, 0, 0});
    EXPECT_EQ(countShowing(draw(), black), view.width * view.height);
    scene.get("Hip").setPosition({-100, 0, 0});
    EXPECT_TRUE(shows(pixelAt(draw(), scene, {0, 0, 0}), ofLight({0.5, 0, 0}), 2));
}

TEST_F(PosedModels, APoseIsBlendedBetweenTicks) {
    scene.setTickRate(1);
    add(skinnedSquareGltf()).attach(Animation{.loop = false});
    const Group morphed = add(morphedSquareGltf());
    morphed.setPosition({-5, 0, 0});
    morphed.attach(Animation{.loop = false});
    scene.advance(1s);
    const Bitmap picture = draw(0.5);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {2, 0.9, 0}), red));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {4, 0.9, 0}), black));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {-5, 1.8, 0}), red));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {-5, 2.2, 0}), black));
    EXPECT_EQ(morphed.worldBounds().max.y, 3);
}

TEST_F(PosedModels, TheShadowFollowsThePose) {
    scene.root().add<Plane3D>({.width = 30, .height = 30}).setPosition({0, 0, 3});
    scene.root().add<DirectionalLight>().lookAt({0, -1, 1});
    add(skinnedSquareGltf(), {.twoSided = true}).attach(Animation{.loop = false});
    const auto shadowedAt = [&](float x) {
        const Bitmap picture = draw();
        return pixelAt(picture, scene, {x, -2.3, 3}).r < pixelAt(picture, scene, {-7, -2.3, 3}).r - 20;
    };
    EXPECT_TRUE(shadowedAt(0) && !shadowedAt(3.5));
    scene.advance(1s);
    EXPECT_TRUE(shadowedAt(3.5) && !shadowedAt(0));
}

TEST_F(PosedModels, NormalsTurnWithTheirJoints) {
    add(skinnedSquareGltf(), {});
    scene.get("Hip").rotateY(40);
    const Plane3D plane = scene.root().add<Plane3D>({.width = 2, .height = 2});
    plane.setPosition({0, -5, 0});
    plane.rotateY(40);
    const Bitmap picture = draw();
    EXPECT_TRUE(
        near(glm::dvec3(pixelAt(picture, scene, {0, 0, 0})), glm::dvec3(pixelAt(picture, scene, {0, -5, 0})), 2));
}

} // namespace
} // namespace deuce::test::files
#endif
