#include "support/expect.hpp"
#include "support/sample_files.hpp"

#include <deuce/deuce.hpp>

#ifdef DEUCE_HAS_MODELS
#include <deuce/models.hpp>

namespace deuce::test::files {
namespace {

/// Black on white, a cell to a letter.
const std::string letterF = "###"
                            "#.."
                            "##."
                            "#..";

Bitmap letterBitmap() {
    std::vector<std::uint8_t> rgba;
    for (int at = 0; at < 30 * 40; ++at) {
        const std::uint8_t level = letterF[at / 300 * 3 + at % 30 / 10] == '#' ? 0 : 255;
        rgba.insert(rgba.end(), {level, level, level, 255});
    }
    return {{30, 40}, rgba};
}

/// What is drawn from x = 0 to 3 and y = 0 to 4, in the form of letterF.
std::string cellsShown(const fs::path& path) {
    Scene scene;
    scene.camera().setPosition({1.5, 2, -5});
    scene.camera().setLens({.orthographicHeight = 4});
    loadModel(scene.root(), path);
    const Bitmap picture = Offscreen({60, 80}).capture(scene);
    std::string cells;
    for (int cell = 0; cell < 12; ++cell)
        cells += picture.pixel(cell % 3 * 20 + 10, cell / 3 * 20 + 10).g < 50 ? '#' : '.';
    return cells;
}

/// A rectangle, 3 by 4, that faces +z as a glTF model's front does.
fs::path writeSignGltf(const Folder& folder, const std::string& surface) {
    folder.write("sign.bin", floats({0, 0, 0, 3, 0, 0, 3, 4, 0, 0, 4, 0}) + floats({0, 1, 1, 1, 1, 0, 0, 0}));
    return folder.write("sign.gltf",
                        R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 6, "material": 0}]}],
        "buffers": [{"uri": "sign.bin", "byteLength": 80}], "bufferViews": [{"buffer": 0, "byteLength": 80}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "images": [{"uri": "f.png"}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {)" +
                            surface + "}}]}");
}

TEST(ModelPictures, TheLetterFIsUprightAndUnmirroredInObjAndGltf) {
    const Folder folder;
    letterBitmap().save(folder.path / "f.png");
    folder.write("sign.mtl", "newmtl F\nmap_Kd f.png\n");
    EXPECT_EQ(
        cellsShown(folder.write("sign.obj", "mtllib sign.mtl\nv 0 0 0\nv 3 0 0\nv 3 4 0\nv 0 4 0\nvt 0 0\nvt 1 0\n"
                                            "vt 1 1\nvt 0 1\nusemtl F\nf 1/1 2/2 3/3 4/4\n")),
        letterF);
    EXPECT_EQ(cellsShown(writeSignGltf(folder, R"("baseColorTexture": {"index": 0})")), letterF);
}

TEST(ModelPictures, ALinearGltfColourIsShadedLikeABoxOfTheSameSrgbOne) {
    const Folder folder;
    Offscreen offscreen({32, 32});
    const auto centreOf = [&](Node node) {
        node.scene().camera().frame(node);
        return glm::dvec3(offscreen.capture(node.scene()).pixel(16, 16));
    };
    const Scene loaded;
    const Scene built;
    const Group sign =
        loadModel(loaded.root(), writeSignGltf(folder, R"("baseColorFactor": [0.214, 0.214, 0.214, 1])"));
    const glm::dvec3 box =
        centreOf(built.root().add<Box>({3, 4, 1, {.color = {0.5, 0.5, 0.5}, .metallic = 1, .roughness = 1}}));
    EXPECT_LT(box.r, 200);
    EXPECT_TRUE(near(centreOf(sign), box, 1.8));
}

TEST(ModelPictures, AMirroredCopyShowsItsOutsideLitAlike) {
    Scene scene;
    scene.setBackground({0, 0, 0});
    scene.setShadows(false);
    const Group model = loadModel(scene.root(), sample("models/gltf_mirrored.gltf"));
    scene.camera().frame(model);
    const Bitmap picture = Offscreen({100, 100}).capture(scene);
    const auto colorAt = [&](glm::vec3 point) {
        const glm::ivec2 pixel(scene.camera().project(point, {100, 100}).value());
        return glm::dvec3(picture.pixel(pixel.x, pixel.y));
    };
    EXPECT_GT(colorAt({1, 2, -4.5}).r, 100);
    EXPECT_TRUE(near(colorAt({-2, 2, -4.5}), colorAt({1, 2, -4.5}), 1.8));
}

} // namespace
} // namespace deuce::test::files
#endif
