#include "model_checks.hpp"
#include "viewer/scene.hpp"

#include <deuce/animation.hpp>

namespace deuce::test::files {
namespace {

Scene viewing(const std::vector<std::string>& names) {
    std::vector<std::string> paths;
    paths.reserve(names.size());
    for (const std::string& name : names) paths.push_back(sample(name));
    return viewer(paths);
}

TEST(Viewer, ShowsAPictureInItsOwnShapeAcrossTheView) {
    const Scene scene = viewing({"pictures/jpeg_exif6_ii.jpg"});
    const glm::vec2 corner = scene.camera().project(scene.get("shown").worldBounds().max, {600, 600}).value();
    EXPECT_TRUE(near({corner, 0}, {300 + 270, 300 - 180, 0}, 0.1));
}

TEST(Viewer, ShowsModelsAndPicturesTogether) {
    const Scene scene = viewing({"models/obj_crlf.obj", "models/obj_crlf.mtl", "models/beside.png"});
    EXPECT_EQ(scene.get("shown").triangleCount(), 14U);
    EXPECT_LT(scene.get("obj_crlf.obj").worldBounds().max.x, scene.get("beside.png").worldBounds().min.x);
}

TEST(Viewer, SaysWhatToDoWithNoFile) {
    const Scene scene = viewing({});
    EXPECT_THAT(scene.get("help").as<Text>().text(), testing::HasSubstr("Drop a picture"));
}

TEST(Viewer, ExplainsAFileAsWhatItWasMeantToBe) {
    EXPECT_TRUE(refuses<FileError>([] { viewing({"pictures/tiff_lzw.tif"}); }, {"picture", "TIFF"}));
    EXPECT_TRUE(refuses<FileError>([] { viewing({"models/broken_index.obj"}); }, {"model", "vertex 9 of 8"}));
    EXPECT_TRUE(refuses<FileError>([] { viewing({"."}); }, {"it is a folder"}));
}

TEST(Viewer, ListsAndPlaysTheClips) {
    Scene scene = viewing({"../../demos/viewer/robot.glb"});
    const auto animation = scene.get("robot.glb").behaviour<Animation>().value();
    EXPECT_THAT(scene.get("clips").as<Text>().text(), testing::ContainsRegex("▶ Wave.*Walk.*Dance"));
    scene.post(KeyDown{Key::Space});
    scene.advance(std::chrono::seconds(1));
    EXPECT_EQ(animation->clip, "Walk");
    scene.pressButton("Play Dance");
    EXPECT_EQ(animation->clip, "Dance");
    EXPECT_FALSE(scene.find("warnings"));
}

TEST(Viewer, ShowsTheWarnings) {
    const Scene scene = viewing({"models/obj_missing_texture.obj"});
    EXPECT_THAT(scene.get("warnings").as<Text>().text(), testing::HasSubstr("gone.png"));
}

TEST(Viewer, FitsAPortraitWindow) {
    const Scene scene = viewing({"pictures/jpeg_exif6_ii.jpg"});
    const glm::vec2 corner = scene.camera().project(scene.get("shown").worldBounds().max, {300, 900}).value();
    EXPECT_TRUE(near({corner, 0}, {150 + 135, 450 - 90, 0}, 0.1));
}

TEST(ModelsManual, AModelIsFramedAndItsPartsAreOrdinaryNodes) {
    const fs::path path = sample("models/glb_textured.glb");
    const Scene scene;
    const Group model = loadModel(scene.root(), path);
    scene.get("Crate").as<Mesh>().setColor({1, 0.5, 0.5});
    scene.camera().frame(model);
    EXPECT_TRUE(near({scene.camera().project({1, 2, -3}, {2, 2}).value(), 0}, {1, 1, 0}));
}

} // namespace
} // namespace deuce::test::files
