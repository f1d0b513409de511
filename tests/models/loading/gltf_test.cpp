#include "model_checks.hpp"
#include "models/split_transform.hpp"
#include "support/property.hpp"

#include <nlohmann/json.hpp>

namespace deuce::test::files {
namespace {

using nlohmann::json;

json crateGltf() { return json::parse(modelFile("gltf_embedded.gltf")); }

std::string chainGltf(int levels) {
    std::string nodes;
    for (int level = 1; level < levels; ++level) nodes += R"({"children":[)" + std::to_string(level) + "]},";
    json gltf = crateGltf();
    gltf["nodes"] = "chain";
    return replaced(gltf.dump(), R"("chain")", "[" + nodes + R"({"mesh":0}])");
}

TEST_F(Models, KeepsNamesHierarchyAndLocalTransforms) {
    json gltf = crateGltf();
    gltf["nodes"] = json::parse(R"([{"name": "Arm", "children": [1], "translation": [1, 2, 3]},
                                    {"name": "Hand", "mesh": 0, "scale": [2, 3, 4]}])");
    const Group model = load("robot.gltf", gltf.dump());
    EXPECT_EQ(model.name(), "robot.gltf");
    EXPECT_EQ(scene.get("Arm").parent(), model);
    EXPECT_EQ(scene.get("Hand").parent(), scene.get("Arm"));
    EXPECT_TRUE(scene.get("Hand").is<Mesh>());
    EXPECT_TRUE(near(scene.get("Arm").position(), {1, 2, -3}));
    EXPECT_TRUE(near(scene.get("Hand").scale(), {2, 3, 4}));
}

TEST_F(Models, AShearedNodeKeepsItsShape) {
    json gltf = crateGltf();
    gltf["nodes"][0]["matrix"] = {1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const Bounds bounds = load("a.gltf", gltf.dump()).worldBounds();
    EXPECT_TRUE(near(bounds.min, {1.5, 1, -4.5}, 1e-4));
    EXPECT_TRUE(near(bounds.max, {4.5, 3, -1.5}, 1e-4));
}

TEST(SplitTransform, RebuildsAnyMatrixEvenAFlatOrMirroredOne) {
    EXPECT_TRUE(holds(500, [] {
        glm::dmat3 matrix(1);
        for (int cell = 0; cell < 9; ++cell)
            matrix[cell / 3][cell % 3] = *rc::gen::element(0.0, 0.0, 1.0, -1.0, 0.3, 2.0);
        const detail::SplitTransform split = detail::splitTransform(glm::dmat4(matrix));
        const glm::mat3 rebuilt = detail::affineOf(split.outer).linear *
                                  detail::linearOf(split.innerRotation.value_or(glm::quat(1, 0, 0, 0)), glm::vec3(1));
        for (const int axis : {0, 1, 2}) RC_ASSERT(glm::distance(glm::dvec3(rebuilt[axis]), matrix[axis]) < 1e-4);
    }));
}

TEST_F(Models, GltfMaterialsKeepTheirMeaning) {
    json gltf = crateGltf();
    gltf["images"][0] = {{"uri", "clear.png"}};
    folder.write("clear.png", contentOf(sample("pictures/png_rgba8_interlaced.png")));
    json& stated = gltf["materials"][0];
    stated["pbrMetallicRoughness"]["baseColorFactor"] = {0.214, 1, 0, 0.5};
    const Material opaque = materialOf(load("a.gltf", gltf.dump()));
    EXPECT_TRUE(near({opaque.color.r, opaque.color.g, opaque.color.a}, {0.5, 1, 1}, 1e-3));
    EXPECT_EQ(opaque.bitmap.pixel(36, 24).a, 255);
    EXPECT_TRUE(opaque.lit && !opaque.twoSided);

    stated.update(json::parse(R"({"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
                                  "extensions": {"KHR_materials_unlit": {}}})"));
    const Material masked = materialOf(load("a.gltf", gltf.dump()));
    EXPECT_EQ(masked.alphaCutoff, 0.25);
    EXPECT_EQ(masked.color.a, 0.5F);
    EXPECT_EQ(masked.bitmap.pixel(36, 24).a, 0x40);
    EXPECT_TRUE(!masked.lit && masked.twoSided);
}

TEST_F(Models, ATextureTransformMovesTheUvs) {
    json gltf = crateGltf();
    const Shape plain = shapesBelow(load("a.gltf", gltf.dump())).at(0);
    gltf["extensionsUsed"] = {"KHR_texture_transform"};
    gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
        {"offset", {0.25, 0.5}}, {"scale", {2, 3}}, {"rotation", glm::radians(90.0)}};
    const Shape moved = shapesBelow(load("a.gltf", gltf.dump())).at(0);
    for (std::size_t at = 0; at < geometryOf(plain).vertices.size(); ++at) {
        const glm::vec2 uv = geometryOf(plain).vertices[at].uv;
        EXPECT_TRUE(near({geometryOf(moved).vertices.at(at).uv, 0}, {0.25 + 3 * uv.y, 0.5 - 2 * uv.x, 0}));
    }
}

TEST_F(Models, ASkinStandsWhereItsBonesPutIt) {
    folder.write("skin.bin", floats({0, 0, 0, 1, 0, 0, 0, 1, 0}) + floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}) +
                                 std::string(12, '\0') + floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}));
    const Group model = load("a.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"name": "Hip", "translation": [0, 5, 0]}],
        "skins": [{"joints": [1], "inverseBindMatrices": 3}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2}}]}],
        "buffers": [{"uri": "skin.bin", "byteLength": 160}], "bufferViews": [{"buffer": 0, "byteLength": 160}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 84, "componentType": 5121, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 1, "type": "MAT4"}]})");
    EXPECT_TRUE(near(model.worldBounds().max, {1, 6, 0}));
}

TEST_F(Models, NestingIsRefusedPastTheLimitEvenWhereItOverflowsTheReadersStack) {
    EXPECT_TRUE(isCrate(load("a.gltf", chainGltf(1000))));
    EXPECT_TRUE(refusesModel("a.gltf", chainGltf(1001), "1000 levels"));
    EXPECT_TRUE(refusesModel("a.gltf", chainGltf(100'000), "1000 levels"));
}

TEST_F(Models, ABrokenGltfIsAnError) {
    for (const auto& [place, value] :
         std::initializer_list<std::pair<const char*, json>>{{"/nodes/0/children", json::array({0})},
                                                             {"/nodes/0/mesh", 7},
                                                             {"/nodes/0/scale", {1e30, 1, 1}},
                                                             {"/accessors/0/count", 2'000'000'000},
                                                             {"/accessors/0/byteOffset", 280},
                                                             {"/accessors/3/count", 37},
                                                             {"/bufferViews/0/byteOffset", 9000},
                                                             {"/buffers/0/byteLength", 9000}}) {
        json gltf = crateGltf();
        gltf[json::json_pointer(place)] = value;
        EXPECT_TRUE(refusesModel("a.gltf", gltf.dump(), "")) << place;
    }
    folder.write("gltf external.bin", modelFile("gltf external.bin").substr(0, 800));
    EXPECT_TRUE(refusesModel("a.gltf", modelFile("gltf_external.gltf"), ""));
}

TEST_F(Models, AMissingBufferIsGivenAsTheCause) {
    json gltf = crateGltf();
    gltf["buffers"][0]["uri"] = "gone.bin";
    EXPECT_TRUE(refusesModel("a.gltf", gltf.dump(), R"(a.gltf": cannot find its data file "gone.bin")"));
}

} // namespace
} // namespace deuce::test::files
