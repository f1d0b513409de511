#include "models/loading/model_checks.hpp"
#include "support/gltf_builder.hpp"

namespace deuce::test::files {
namespace {

using nlohmann::json;

testing::AssertionResult isSquare(Node model) {
    const Bounds bounds = model.worldBounds();
    if (auto min = near(bounds.min, {-1, -1, 0}, 1e-3); !min) return min;
    if (auto max = near(bounds.max, {1, 1, 0}, 1e-3); !max) return max;
    const Surface surface(model);
    if (!surface.flat) return testing::AssertionFailure() << "a triangle faces away from its normals";
    return near({surface.area, model.triangleCount(), 0}, {4, 2, 0}, 1e-2);
}

TEST_F(Models, EveryComponentTypeIsReadForEveryAttribute) {
    for (const auto& [type, one] : {std::pair{GltfBuilder::Byte, 127.0},
                                    {GltfBuilder::UnsignedByte, 255.0},
                                    {GltfBuilder::Short, 32767.0},
                                    {GltfBuilder::UnsignedShort, 65535.0}}) {
        GltfBuilder gltf = squareGltf();
        json& attributes = gltf.primitive()["attributes"];
        attributes["POSITION"] = gltf.accessor(3, {0, 0, 0, 100, 0, 0, 100, 100, 0, 0, 100, 0}, type);
        attributes["NORMAL"] = gltf.accessor(3, {0, 0, one, 0, 0, one, 0, 0, one, 0, 0, one}, type, true);
        attributes["TEXCOORD_0"] = gltf.accessor(2, {0, one, one, one, one, 0, 0, 0}, type, true);
        attributes["COLOR_0"] = gltf.accessor(3, {one, 0, 0, one, 0, 0, one, 0, 0, one, 0, 0}, type, true);
        gltf.json["nodes"][0].update({{"scale", {0.02, 0.02, 1}}, {"translation", {-1, -1, 0}}});
        const Group model = load("a.glb", gltf.glb());
        EXPECT_TRUE(isSquare(model)) << type;
        const detail::Vertex corner = geometryOf(shapesBelow(model).at(0)).vertices.at(1);
        EXPECT_EQ(corner.uv, glm::vec2(1, 1));
        EXPECT_EQ(corner.color, glm::u8vec4(255, 0, 0, 255));
    }
}

TEST_F(Models, QuantizedMorphedAndSkinnedSamplesStandWhereTheyShould) {
    EXPECT_TRUE(isSquare(loadModel(scene.root(), sample("model-faults/quantized.gltf"))));
    EXPECT_TRUE(isSquare(loadModel(scene.root(), sample("model-faults/twin_names.gltf"))));
    EXPECT_EQ(loadModel(scene.root(), sample("model-faults/morphed.gltf")).worldBounds().max.y, 2);
    const Group model = loadModel(scene.root(), sample("model-faults/short_uvs.gltf"));
    for (const detail::Vertex& vertex : geometryOf(shapesBelow(model).at(0)).vertices)
        EXPECT_EQ(vertex.uv.x, vertex.position.x < 0 ? 0 : 1);
    EXPECT_THAT(warnings.all, testing::IsEmpty());
}

TEST_F(Models, ASparseAccessorReplacesElementsOfItsViewOrOfZeros) {
    GltfBuilder gltf = squareGltf();
    const int indices = gltf.view(GltfBuilder::pack({2}, GltfBuilder::UnsignedByte));
    const int values = gltf.view(floats({3, 5, 7}));
    gltf.json["accessors"][0]["sparse"] = {{"count", 1},
                                           {"indices", {{"bufferView", indices}, {"componentType", 5121}}},
                                           {"values", {{"bufferView", values}}}};
    EXPECT_TRUE(near(load("a.glb", gltf.glb()).worldBounds().min, {-1, -1, -7}));
    gltf.json["accessors"][0].erase("bufferView");
    EXPECT_TRUE(near(load("a.glb", gltf.glb()).worldBounds().min, {0, 0, -7}));
    gltf.json["accessors"][0]["count"] = 2;
    EXPECT_TRUE(refusesModel("a.glb", gltf.glb(), "index 2 of 2"));
}

TEST_F(Models, StripsAndFansKeepTheirFronts) {
    for (const auto& [mode, indices] : {std::pair<int, std::vector<double>>{5, {0, 1, 3, 2}}, {6, {0, 1, 2, 3}}}) {
        GltfBuilder gltf = squareGltf();
        gltf.primitive()["mode"] = mode;
        gltf.primitive()["indices"] = gltf.accessor(1, indices, GltfBuilder::UnsignedByte);
        EXPECT_TRUE(isSquare(load("a.glb", gltf.glb()))) << mode;
    }
}

TEST_F(Models, LinesLoopsAndStripsBecomeSegmentsThatCanBePicked) {
    scene.camera().setPosition({0, 0, -5});
    scene.camera().setLens({.orthographicHeight = 4});
    for (const auto& [mode, sides] : {std::pair{1, "b-t-"}, {2, "brtl"}, {3, "brt-"}}) {
        GltfBuilder gltf = squareGltf();
        gltf.primitive()["mode"] = mode;
        gltf.primitive().erase("indices");
        const Group model = load("a.glb", gltf.glb());
        EXPECT_TRUE(scene.get("Square").is<Line3D>());
        EXPECT_EQ(model.triangleCount(), 0U);
        const auto side = [&](char name, glm::vec2 pixel) { return scene.pick(pixel, {40, 40}) ? name : '-'; };
        EXPECT_EQ((std::string{side('b', {20, 30}), side('r', {30, 20}), side('t', {20, 10}), side('l', {10, 20})}),
                  sides);
        model.remove();
    }
}

TEST_F(Models, APrimitiveKeepsOnlyTheVerticesThatItUses) {
    GltfBuilder gltf = squareGltf();
    gltf.primitive()["attributes"]["POSITION"] = gltf.accessor(3, {0, 0, 0, 1, 0, 0, 1, 1, 0, 9, 9, 9});
    gltf.primitive()["indices"] = gltf.accessor(1, {0, 1, 2}, GltfBuilder::UnsignedInt);
    EXPECT_TRUE(near(load("a.glb", gltf.glb()).worldBounds().max, {1, 1, 0}));
}

TEST_F(Models, InstancesAreNodesThatShareOneGeometry) {
    GltfBuilder gltf = squareGltf();
    const int translations = gltf.accessor(3, {0, 0, 0, 10, 0, 1});
    const int rotations = gltf.accessor(4, {0, 0, 0, 32767, 0, 0, 23170, 23170}, GltfBuilder::Short, true);
    const int scales = gltf.accessor(3, {1, 1, 1, 3, 1, 1});
    gltf.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", translations}, {"ROTATION", rotations}, {"SCALE", scales}};
    const Group model = load("a.glb", gltf.glb());
    EXPECT_TRUE(near(model.worldBounds().min, {-1, -3, -1}, 1e-3));
    EXPECT_TRUE(near(model.worldBounds().max, {11, 3, 0}, 1e-3));
    EXPECT_EQ(&geometryOf(shapesBelow(model).at(0)), &geometryOf(shapesBelow(model).at(1)));
}

TEST_F(Models, DracoAndMeshoptFilesGiveTheCrate) {
    EXPECT_TRUE(isCrate(loadModel(scene.root(), sample("model-faults/crate_draco.glb"))));
    EXPECT_TRUE(isCrate(loadModel(scene.root(), sample("model-faults/crate_meshopt.glb"))));
    EXPECT_THAT(warnings.all, testing::IsEmpty());
    const std::string draco = contentOf(sample("model-faults/crate_draco.glb"));
    EXPECT_TRUE(refusesModel("a.glb", replaced(draco, "DRACO", "BROKE"), "KHR_draco_mesh_compression"));
    const std::string meshopt = contentOf(sample("model-faults/crate_meshopt.glb"));
    EXPECT_TRUE(refusesModel("a.glb", replaced(meshopt, "ATTRIBUTES", "ATTRIBUTEZ"), "EXT_meshopt_compression"));
}

TEST_F(Models, NamelessNodesAreNamedByTheirIndex) {
    GltfBuilder gltf = squareGltf();
    gltf.json["nodes"] = json::parse(R"([{"children": [1]}, {"mesh": 0}])");
    load("a.glb", gltf.glb());
    EXPECT_EQ(scene.get("nodes[1]").parent(), scene.get("nodes[0]"));
}

TEST_F(Models, WhatExportersGetSlightlyWrongStillLoads) {
    const std::string deepExtras = std::string(100'000, '[') + std::string(100'000, ']');
    const std::string file = json::parse(modelFile("gltf_embedded.gltf")).dump();
    for (const std::string& variant :
         {replaced(file, R"("mesh":0)", R"("mesh":0.0)"), replaced(file, R"("mesh":0)", R"("mesh":0,"skin":null)"),
          replaced(file, "Crate", "Gr\366\337e"), replaced(file, "application/octet-stream", "x/y"),
          replaced(file, R"("mesh":0)", R"("mesh":0,"extras":)" + deepExtras),
          replaced(file, R"("scenes")", R"("other")")}) {
        EXPECT_TRUE(isCrate(load("a.gltf", variant)));
    }
}

TEST_F(Models, AnErrorInTheJsonNamesItsLine) {
    EXPECT_TRUE(refusesModel("a.gltf", "{\n\"asset\": {\n\"version\": \"2.0\",\n}}", "line 4"));
}

TEST_F(Models, EveryIndexOffsetAndCountIsChecked) {
    GltfBuilder valid = skinnedSquareGltf();
    valid.primitive()["material"] = 0;
    valid.json["materials"][0]["normalTexture"] = valid.texture(cardFile);
    const json members = valid.json.flatten();
    int checked = 0;
    for (const auto& [place, value] : members.items()) {
        if (!value.is_number_integer() || place.find("translation") != std::string::npos) continue;
        for (const json& wrong : {json(99999), json(-7), json(4294967296), json(0.5), json("0")}) {
            GltfBuilder gltf = valid;
            gltf.json[json::json_pointer(place)] = wrong;
            EXPECT_TRUE(refusesModel("a.glb", gltf.glb(), "")) << place << " = " << wrong;
        }
        ++checked;
    }
    EXPECT_GT(checked, 70);
}

TEST_F(Models, ASmallFileCannotAskForUnlimitedWork) {
    GltfBuilder zeros = squareGltf();
    zeros.json["accessors"][3] = {{"componentType", 5125}, {"count", 2'000'000'000}, {"type", "SCALAR"}};
    EXPECT_TRUE(refusesModel("a.glb", zeros.glb(), "limit"));

    GltfBuilder doubling = squareGltf();
    for (int node = 0; node < 40; ++node) doubling.json["nodes"][node]["children"] = {node + 1, node + 1};
    doubling.json["nodes"][40] = json::object();
    EXPECT_TRUE(refusesModel("a.glb", doubling.glb(), "limit"));
}

} // namespace
} // namespace deuce::test::files
