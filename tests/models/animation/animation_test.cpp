#include "models/loading/model_checks.hpp"
#include "scene/deformation.hpp"
#include "support/gltf_builder.hpp"
#include "support/property.hpp"
#include "systems/deformation/deformed_shape.hpp"

#include <deuce/animation.hpp>

namespace deuce::test::files {
namespace {

using namespace std::chrono_literals;

class Clips : public Models {
protected:
    Group add(const GltfBuilder& gltf) { return load("a.glb", gltf.glb()); }
    [[nodiscard]] glm::vec3 squareAt() const { return scene.get("Square").position(); }

    /// "Right" slides the square from x = 0 to 8 in a second. "Up" holds it at three times its size.
    static GltfBuilder slidingSquare(const std::string& interpolation = "LINEAR") {
        GltfBuilder gltf = squareGltf();
        gltf.animate(0, 0, "translation", {0, 1}, 3, {0, 0, 0, 8, 0, 0}, interpolation);
        gltf.animate(1, 0, "scale", {0}, 3, {3, 3, 3});
        gltf.json["animations"][0]["name"] = "Right";
        gltf.json["animations"][1]["name"] = "Up";
        return gltf;
    }

    /// What is picked at a point of the plane z = 0.
    std::optional<Hit> pickAt(glm::vec2 point) {
        scene.camera().setPosition({point, -5});
        return scene.pick({1, 1}, {2, 2});
    }
};

TEST_F(Clips, TheManualsExamplePlaysAndSwitchesClips) {
    GltfBuilder gltf = slidingSquare();
    gltf.json["animations"][0]["name"] = "Walk";
    gltf.json["animations"][1]["name"] = "Run";
    const fs::path path = folder.write("fox.glb", gltf.glb());

    const Group fox = loadModel(scene.root(), path);
    const auto animation = fox.attach(Animation{.clip = "Walk"});
    scene.onKey(Key::Space, [animation] { animation->clip = "Run"; });

    scene.advance(250ms);
    EXPECT_TRUE(near(squareAt(), {2, 0, 0}));
    EXPECT_EQ(animation->duration(), 1);
    scene.post(KeyDown{Key::Space});
    scene.advance(1s);
    EXPECT_EQ(scene.get("Square").scale().x, 3);
}

TEST_F(Clips, NamesAreUniqueAndInTheFilesOrder) {
    GltfBuilder gltf = squareGltf();
    int clip = 0;
    for (const char* name : {"Walk", "", "Walk", "Walk 2", ""}) {
        gltf.animate(clip, 0, "scale", {0}, 3, {1, 1, 1});
        gltf.json["animations"][clip++]["name"] = name;
    }
    EXPECT_THAT(clipsOf(add(gltf)), testing::ElementsAre("Walk", "Clip 1", "Walk 3", "Walk 2", "Clip 2"));
    EXPECT_THAT(clipsOf(scene.root()), testing::IsEmpty());
}

TEST_F(Clips, StepKeysHoldUntilTheNext) {
    add(slidingSquare("STEP")).attach(Animation{.loop = false});
    scene.advance(990ms);
    EXPECT_EQ(squareAt().x, 0);
    scene.advance(10ms);
    EXPECT_EQ(squareAt().x, 8);
}

TEST_F(Clips, CubicKeysFollowTheirTangents) {
    GltfBuilder gltf = squareGltf();
    // z = t^3 from 0 to 2 seconds, which a cubic spline gives exactly.
    gltf.animate(0, 0, "translation", {0, 2}, 3, {9, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 9, 9, 9},
                 "CUBICSPLINE");
    add(gltf).attach(Animation{});
    scene.advance(1500ms);
    EXPECT_TRUE(near(squareAt(), {0, 0, -3.375}));
}

TEST_F(Clips, ARotationTurnsEvenlyAlongTheShorterArc) {
    GltfBuilder gltf = squareGltf();
    const double half = glm::radians(60.0);
    gltf.animate(0, 0, "rotation", {0, 1}, 4, {0, 0, 0, 1, 0, -std::sin(half), 0, -std::cos(half)});
    add(gltf).attach(Animation{});
    scene.advance(250ms);
    // 30 degrees about y takes x towards the file's -z, which is the engine's +z.
    EXPECT_TRUE(near(scene.get("Square").rotation() * glm::vec3(1, 0, 0), {std::sqrt(0.75), 0, 0.5}, 1e-5));
}

TEST_F(Clips, SpeedAndLoopGiveTheSamePoseAtAnyTickRate) {
    const Group model = add(slidingSquare());
    for (const double rate : {20, 60, 144}) {
        scene.setTickRate(rate);
        for (const auto& [speed, loop, x] :
             {std::tuple{1.25, true, 4.0}, {1.25, false, 8.0}, {-0.125, true, 6.0}, {-3.0, false, 0.0}}) {
            const auto animation = model.attach(Animation{.clip = "Right", .speed = speed, .loop = loop});
            scene.advance(2s);
            EXPECT_NEAR(squareAt().x, x, 1e-4) << rate << " Hz at speed " << speed;
            EXPECT_EQ(animation->done(), !loop);
            animation.detach();
        }
    }
}

TEST_F(Clips, ANewClipFadesInAndWhatTheOldOneMovedReturnsToRest) {
    const auto animation = add(slidingSquare()).attach(Animation{.clip = "Right", .fade = 0.5});
    scene.advance(250ms);
    animation->clip = "Up";
    scene.advance(250ms);
    EXPECT_NEAR(squareAt().x, 2, 1e-4);
    EXPECT_NEAR(scene.get("Square").scale().x, 2, 1e-4);
    scene.advance(1s);
    EXPECT_NEAR(squareAt().x, 0, 1e-9);
    EXPECT_EQ(scene.get("Square").scale().x, 3);
}

TEST_F(Clips, TwoClipsPlayAtOnceAndTheTimeCanBeSet) {
    const Group model = add(slidingSquare());
    const auto right = model.attach(Animation{.clip = "Right", .speed = 0, .time = 0.5});
    model.attach(Animation{.clip = "Up"});
    EXPECT_TRUE(near(model.worldBounds().max, {7, 3, 0}));
    right->time = 0.25;
    scene.advance(1s);
    EXPECT_TRUE(near(model.worldBounds().max, {5, 3, 0}));
}

TEST_F(Clips, MistakesAreNamed) {
    const Group model = add(slidingSquare());
    EXPECT_TRUE(refuses<InvalidArgument>([&] { model.attach(Animation{.clip = "Left"}); }, {"Left", "Right", "Up"}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { model.attach(Animation{.speed = std::nan("")}); }, {"speed"}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { scene.get("Square").attach(Animation{}); }, {"loadModel"}));
    EXPECT_TRUE(refuses<InvalidArgument>([&] { add(squareGltf()).attach(Animation{}); }, {"no clips"}));
}

TEST_F(Clips, BoundsAndPickingFollowASkin) {
    const Group model = add(skinnedSquareGltf());
    EXPECT_TRUE(pickAt({-0.5, 0.9}));
    model.attach(Animation{.loop = false});
    scene.advance(1s);
    EXPECT_TRUE(near(model.worldBounds().max, {5, 1, 0}));
    EXPECT_FALSE(pickAt({-0.5, 0.9}));
    EXPECT_EQ(pickAt({4.5, 0.9}).value().node, scene.get("Square"));
}

TEST_F(Clips, BoundsAndPickingFollowAMorphTarget) {
    const Group model = add(morphedSquareGltf());
    model.attach(Animation{});
    EXPECT_FALSE(pickAt({0, 2.4}));
    scene.advance(750ms);
    EXPECT_TRUE(near(model.worldBounds().max, {1, 2.5, 0}));
    EXPECT_TRUE(pickAt({0, 2.4}));
}

TEST_F(Clips, EachCopyHasItsOwnPoseAndAllShareABatch) {
    const Group first = add(skinnedSquareGltf());
    const Group second = add(skinnedSquareGltf());
    second.attach(Animation{});
    second.setPosition({0, 10, 0});
    second.setScale({2, 2, 2});
    scene.advance(500ms);
    EXPECT_TRUE(near(first.worldBounds().max, {1, 1, 0}));
    EXPECT_TRUE(near(second.worldBounds().max, {6, 12, 0}));
    EXPECT_EQ(detail::resolve(shapesBelow(first).at(0), "batch").batchKey().users, 2U);
}

TEST_F(Clips, AProgramMayPoseMoveOrRemoveThePartsOfASkinnedModel) {
    const Group model = add(skinnedSquareGltf());
    scene.get("Head").setPosition({0, 3, 0});
    EXPECT_TRUE(near(model.worldBounds().max, {1, 3, 0}));
    scene.get("Rig").setPosition({1, 0, 0});
    scene.get("Square").setPosition({0, 0, 2});
    EXPECT_TRUE(near(model.worldBounds().max, {2, 3, 2}));
    model.attach(Animation{});
    scene.get("Hip").remove();
    scene.advance(500ms);
    EXPECT_TRUE(near(model.worldBounds().max, {2, 1, 2}));
}

TEST_F(Clips, OneMeshIsPosedForEachOfItsSkinsWithOrWithoutBindMatrices) {
    GltfBuilder gltf = skinnedSquareGltf();
    gltf.json["nodes"][4] = {{"name", "Other"}, {"mesh", 0}, {"skin", 1}};
    gltf.json["scenes"][0]["nodes"].push_back(4);
    gltf.json["skins"][1]["joints"] = {2, 3};
    add(gltf);
    EXPECT_TRUE(near(scene.get("Square").worldBounds().max, {1, 1, 0}));
    EXPECT_TRUE(near(scene.get("Other").worldBounds().max, {1, 2, 0}));
}

TEST_F(Clips, MorphTargetsApplyBeforeTheSkin) {
    GltfBuilder gltf = skinnedSquareGltf();
    gltf.primitive()["targets"][0]["POSITION"] = gltf.accessor(3, {0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 0});
    gltf.animate(0, 1, "weights", {0}, 1, {1});
    gltf.json["nodes"][3]["scale"] = {1, 2, 1};
    const Group model = add(gltf);
    model.attach(Animation{});
    EXPECT_TRUE(near(model.worldBounds().max, {1, 5, 0}));
}

TEST_F(Clips, TheCullingSphereHoldsEveryPosedVertex) {
    GltfBuilder gltf = skinnedSquareGltf();
    gltf.primitive()["attributes"]["JOINTS_0"] =
        gltf.accessor(4, {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}, GltfBuilder::UnsignedByte);
    gltf.primitive()["attributes"]["WEIGHTS_0"] = gltf.accessor(4, {1, 0, 0, 0, 3, 1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0});
    add(gltf);
    const detail::NodeRef shape = detail::resolve(scene.get("Square"), "test");
    EXPECT_TRUE(holds(200, [&] {
        for (const char* joint : {"Hip", "Head"}) {
            const auto any = [] { return glm::vec3{anyBetween(-3, 3), anyBetween(-3, 3), anyBetween(-3, 3)}; };
            scene.get(joint).setPosition(any());
            scene.get(joint).setScale(any());
            scene.get(joint).lookAt(any());
        }
        detail::updateDeformations(shape.state);
        const detail::Deformation& deformed = *shape.store().deformation(shape.block, shape.slot);
        for (const detail::Vertex& vertex : deformed.vertices(shape))
            RC_ASSERT(glm::distance(vertex.position, deformed.centre) <= deformed.radius + 1e-4F);
    }));
}

} // namespace
} // namespace deuce::test::files
