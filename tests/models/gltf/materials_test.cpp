#include "models/loading/model_checks.hpp"
#include "support/gltf_builder.hpp"

namespace deuce::test::files {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// The square with one material, and the card as texture 0.
GltfBuilder squareWith(const std::string& material) {
    GltfBuilder gltf = squareGltf();
    gltf.texture(modelFile("beside.png"));
    gltf.primitive()["material"] = 0;
    gltf.json["materials"][0] = json::parse(material);
    return gltf;
}

TEST_F(Models, EveryFactorAndMapOfAGltfMaterialIsKept) {
    const Material material = materialOf(load("a.glb", squareWith(R"({
        "pbrMetallicRoughness": {"metallicFactor": 0.25, "roughnessFactor": 0.5, "metallicRoughnessTexture": {"index": 0}},
        "normalTexture": {"index": 0, "scale": 2}, "occlusionTexture": {"index": 0, "strength": 0.75},
        "emissiveFactor": [1, 0, 0], "emissiveTexture": {"index": 0},
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 8}, "KHR_materials_ior": {"ior": 1.25},
            "KHR_materials_transmission": {"transmissionFactor": 0.5, "transmissionTexture": {"index": 0}},
            "KHR_materials_clearcoat": {"clearcoatFactor": 1, "clearcoatRoughnessFactor": 0.125,
                "clearcoatTexture": {"index": 0}, "clearcoatRoughnessTexture": {"index": 0},
                "clearcoatNormalTexture": {"index": 0, "scale": 3}}}})")
                                                           .glb()));
    EXPECT_EQ(material, (Material{.emissive = {1, 0, 0},
                                  .metallic = 0.25,
                                  .roughness = 0.5,
                                  .transmission = 0.5,
                                  .ior = 1.25,
                                  .clearcoat = 1,
                                  .normalMap = card,
                                  .metallicRoughnessMap = card,
                                  .occlusionMap = card,
                                  .emissiveMap = card,
                                  .normalScale = 2,
                                  .occlusionStrength = 0.75,
                                  .emissiveStrength = 8,
                                  .clearcoatRoughness = 0.125,
                                  .clearcoatNormalScale = 3,
                                  .clearcoatMap = card,
                                  .clearcoatRoughnessMap = card,
                                  .clearcoatNormalMap = card,
                                  .transmissionMap = card}));
    EXPECT_THAT(warnings.all, testing::IsEmpty());
}

TEST_F(Models, GlassIsTransmissiveAndAWebpTextureIsDecoded) {
    EXPECT_EQ(materialOf(loadModel(scene.root(), sample("model-faults/glass.gltf"))).transmission, 1);
    EXPECT_EQ(materialOf(loadModel(scene.root(), sample("model-faults/webp_texture.gltf"))).bitmap,
              Bitmap::load(sample("model-faults/t.png")));
    EXPECT_THAT(warnings.all, testing::IsEmpty());
}

TEST_F(Models, EachMapHasItsOwnSamplerUvSetAndTransform) {
    GltfBuilder gltf = squareWith(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
        "occlusionTexture": {"index": 0, "texCoord": 2, "extensions": {"KHR_texture_transform": {"scale": [2, 3]}}}})");
    gltf.primitive()["attributes"]["TEXCOORD_0"] = gltf.accessor(2, {0, 2, 2, 2, 2, 0, 0, 0});
    gltf.primitive()["attributes"]["TEXCOORD_2"] = gltf.accessor(2, {5, 6, 0, 0, 0, 0, 0, 0});
    gltf.json["textures"][0]["sampler"] = 0;
    gltf.json["samplers"][0] = {{"wrapS", 33071}, {"wrapT", 33648}, {"magFilter", 9728}};
    const Shape shape = shapesBelow(load("a.glb", gltf.glb())).at(0);
    Material::Mapping expected{
        .wrapU = Material::Wrap::Clamp, .wrapV = Material::Wrap::Mirror, .filter = Filter::Nearest};
    EXPECT_EQ(shape.material().mapping, expected);
    expected.tiling = {2, 3};
    expected.uvSet = 1;
    EXPECT_EQ(shape.material().occlusionMap.mapping(), expected);
    EXPECT_EQ(geometryOf(shape).secondUvs.at(0), glm::vec2(5, 6));
}

TEST_F(Models, TangentsStillPointUpThePictureOnceZIsMirrored) {
    GltfBuilder gltf = squareWith(R"({"normalTexture": {"index": 0}})");
    gltf.primitive()["attributes"]["TANGENT"] = gltf.accessor(4, {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
    const detail::Geometry& geometry = geometryOf(shapesBelow(load("a.glb", gltf.glb())).at(0));
    const glm::vec4 tangent = geometry.tangents.at(0);
    EXPECT_TRUE(near(glm::cross(geometry.vertices[0].normal, glm::vec3(tangent)) * tangent.w, {0, 1, 0}));
}

TEST_F(Models, SpecularGlossinessBecomesMetallicRoughness) {
    const auto converted = [&](const std::string& members) {
        const std::string material = R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {)" + members + "}}}";
        return materialOf(load("a.glb", squareWith(material).glb()));
    };
    const Material paint = converted(
        R"("diffuseFactor": [0.214, 0, 0, 1], "specularFactor": [0.04, 0.04, 0.04], "glossinessFactor": 0.75)");
    EXPECT_TRUE(near({paint.color.r, paint.metallic, paint.roughness.value()}, {0.5, 0, 0.25}, 2e-3));
    const Material gold = converted(R"("diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.214, 0])");
    EXPECT_TRUE(near({gold.color.r, gold.color.g, gold.metallic}, {1, 0.5, 1}, 2e-3));

    const Material mapped = converted(R"("diffuseFactor": [0, 0, 0, 1], "specularGlossinessTexture": {"index": 0})");
    EXPECT_TRUE(near(glm::dvec3(mapped.bitmap.pixel(1, 1)), glm::dvec3(card.pixel(1, 1)), 2));
    EXPECT_EQ(mapped.metallicRoughnessMap.bitmap().pixel(1, 1), glm::u8vec4(255, 0, 255, 255));
}

TEST_F(Models, AGltfTextureIgnoresItsColorProfileAndAnObjTextureDoesNot) {
    const std::string photo = contentOf(sample("picture-faults/wide_gamut.jpg"));
    const Bitmap converted = Bitmap::load(folder.write("photo.jpg", photo));
    GltfBuilder gltf = squareWith(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 1}}})");
    gltf.texture(photo);
    EXPECT_EQ(materialOf(load("a.glb", gltf.glb())).bitmap,
              Bitmap::load(folder.write("plain.jpg", replaced(photo, "ICC_PROFILE", "NOT_PROFILE"))));
    folder.write("obj_crlf.mtl", "newmtl Card\nmap_Kd photo.jpg\n");
    EXPECT_EQ(materialOf(load("a.obj", modelFile("obj_crlf.obj"))).bitmap, converted);
}

TEST_F(Models, EachExtensionOrPartThatIsNotDrawnHasOneWarning) {
    GltfBuilder gltf = squareWith(R"({"extensions": {"KHR_materials_sheen": {}, "ACME_undeclared": {}}})");
    gltf.json["extensionsUsed"] = {"KHR_lights_punctual", "KHR_materials_sheen", "KHR_xmp_json_ld"};
    gltf.json["extensionsRequired"] = {"KHR_lights_punctual"};
    json points = gltf.primitive();
    points["mode"] = 0;
    for (int copy = 0; copy < 2; ++copy) gltf.json["meshes"][0]["primitives"].push_back(points);
    load("a.glb", gltf.glb());
    EXPECT_TRUE(scene.get("Square").is<Mesh>());
    EXPECT_THAT(warnings.all, ElementsAre(HasSubstr("ACME_undeclared"), HasSubstr("KHR_lights_punctual"),
                                          HasSubstr("KHR_materials_sheen"), HasSubstr("points")));
}

TEST_F(Models, ARequiredExtensionThatIsUnknownIsRefusedByName) {
    const std::string file = contentOf(sample("model-faults/unknown_extension.gltf"));
    EXPECT_TRUE(refusesModel("a.gltf", file, "EXT_unknown_thing"));
    EXPECT_TRUE(
        refusesModel("a.gltf", replaced(file, "EXT_unknown_thing", "KHR_texture_basisu"), "KHR_texture_basisu"));
}

} // namespace
} // namespace deuce::test::files
