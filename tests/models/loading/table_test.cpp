#include "model_checks.hpp"

#include <thread>

namespace deuce::test::files {
namespace {

/// Seen from outside, u runs right and v runs down on every face.
bool readsUnmirrored(const detail::Geometry& geometry) {
    for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
        const auto uv = [&](int at) { return geometry.vertices[geometry.indices[first + at]].uv; };
        const glm::vec2 a = uv(1) - uv(0);
        const glm::vec2 b = uv(2) - uv(0);
        if (a.x * b.y - a.y * b.x >= 0) return false;
    }
    return true;
}

TEST_F(Models, EverySampleLoadsRightOrIsRefusedByName) {
    const std::vector<Row> rows = tableOf(sample("models/expected.tsv"));
    ASSERT_EQ(rows.size(), 25U);
    for (const Row& row : rows) {
        const std::string& name = row.at("file");
        SCOPED_TRACE(name);
        if (row.at("expect") == "refuse") {
            EXPECT_TRUE(refusesModel(name, modelFile(name), name.starts_with("broken_truncated") ? "truncated" : ""));
            continue;
        }
        warnings.all.clear();
        const Group model = loadModel(scene.root(), sample("models") / name);
        const auto corner = [&](const std::string& end) {
            return glm::dvec3(std::stod(row.at(end + "_x")), std::stod(row.at(end + "_y")),
                              std::stod(row.at(end + "_z")));
        };
        EXPECT_EQ(model.triangleCount(), std::stoul(row.at("triangles")));
        EXPECT_TRUE(near(model.worldBounds().min, corner("min")));
        EXPECT_TRUE(near(model.worldBounds().max, corner("max")));

        const std::string& note = row.at("note");
        const auto after = [&](const std::string& words) { return note.substr(note.find(words) + words.size()); };
        const Surface surface(model);
        EXPECT_NEAR(surface.volume, std::stod(after("volume ")), 1e-3);
        EXPECT_TRUE(surface.flat);
        if (note.find("surface area") != std::string::npos) {
            EXPECT_NEAR(surface.area, std::stod(after("surface area ")), 1e-3);
        }
        const bool showsCard = note.find("shows the card") != std::string::npos;
        EXPECT_EQ(materialOf(model).bitmap, showsCard ? card : Bitmap());
        EXPECT_TRUE(!showsCard || readsUnmirrored(geometryOf(shapesBelow(model).at(0))));
        if (row.at("expect") == "warn") {
            EXPECT_THAT(warnings.all, testing::ElementsAre(testing::HasSubstr(after("names ").substr(0, 8))));
        } else {
            EXPECT_THAT(warnings.all, testing::IsEmpty());
        }
    }
}

TEST_F(Models, VertexColoursAreNotDimmedByADefaultMaterial) {
    const Shape crate = shapesBelow(load("red.ply", modelFile("ply_ascii_colours.ply"))).at(0);
    EXPECT_EQ(crate.color(), (Color{1, 1, 1}));
    for (const detail::Vertex& vertex : geometryOf(crate).vertices)
        EXPECT_EQ(vertex.color, glm::u8vec4(255, 0, 0, 255));
}

TEST_F(Models, ACutFileGivesTheWholeModelOrAnError) {
    for (const std::string name : {"glb_textured.glb", "gltf_nested.gltf", "dae_zup_cm.dae", "stl_ascii.stl",
                                   "STL_BINARY.STL", "ply_ascii_colours.ply"}) {
        const std::string file = modelFile(name);
        for (std::size_t cut = 30; cut < file.size(); cut *= 2) {
            EXPECT_TRUE(refusesModel(name, file.substr(0, file.size() - cut), "")) << name << " less " << cut;
        }
    }
}

TEST_F(Models, SaysWhatAFileReallyIs) {
    EXPECT_TRUE(refusesModel("a.glb", "version https://git-lfs.example/spec/v1\n", "Git LFS pointer"));
    EXPECT_TRUE(refusesModel("a.obj", "", "empty"));
    EXPECT_TRUE(refusesModel("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n", "no triangles"));
    EXPECT_TRUE(refusesModel("a.png", cardFile, "is not glTF"));
    EXPECT_TRUE(refusesModel("a.gltf", modelFile("gltf_external.gltf"), "external.bin"));
    EXPECT_TRUE(refuses<FileError>([&] { loadModel(scene.root(), folder.path / "A.OBJ"); }, {"A.OBJ", "a.obj"}));
    EXPECT_TRUE(refuses<StaleHandle>([&] { loadModel(Node(), "a.obj"); }, {"loadModel"}));
}

TEST_F(Models, GoesByTheContentUnderAnyName) {
    EXPECT_TRUE(isCrate(load("größe 写真/100% \\crate.gltf", modelFile("glb_textured.glb"))));
    EXPECT_TRUE(isCrate(load("download", modelFile("gltf_embedded.gltf"))));
    EXPECT_TRUE(isCrate(load("crate.xml", modelFile("dae_zup_cm.dae"))));
}

TEST_F(Models, AThousandCopiesShareOneLook) {
    const fs::path path = sample("models/glb_textured.glb");
    for (int copy = 0; copy < 1000; ++copy) loadModel(scene.root(), path);
    const std::vector<Shape> crates = shapesBelow(scene.root());
    ASSERT_EQ(crates.size(), 1000U);
    EXPECT_EQ(detail::resolve(crates.front(), "look").batchKey().users, 1000U);
}

TEST_F(Models, AChangedFileIsReadAgain) {
    folder.write("obj_crlf.mtl", "newmtl Card\nKd 1 0 0\n");
    const fs::path path = folder.write("a.obj", modelFile("obj_crlf.obj"));
    std::this_thread::sleep_for(std::chrono::milliseconds(100)); // A file that was written just now is never kept.
    EXPECT_EQ(materialOf(loadModel(scene.root(), path)).color, (Color{1, 0, 0}));
    folder.write("obj_crlf.mtl", "newmtl Card\nKd 0 1 0\n");
    EXPECT_EQ(materialOf(loadModel(scene.root(), path)).color, (Color{0, 1, 0}));
}

TEST_F(Models, NothingIsKeptOnceTheLastCopyIsRemoved) {
    const Group model = loadModel(scene.root(), sample("models/stl_ascii.stl"));
    const std::weak_ptr geometry = detail::resolve(shapesBelow(model).at(0), "look").batchKey().geometry;
    model.remove();
    EXPECT_TRUE(geometry.expired());
    EXPECT_TRUE(isCrate(loadModel(scene.root(), sample("models/stl_ascii.stl"))));
}

} // namespace
} // namespace deuce::test::files
