#include "model_checks.hpp"

#include <array>
#include <numbers>

namespace deuce::test::files {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string plySquare = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n"
                              "property float z\nelement face 2\nproperty list uchar int vertex_indices\n"
                              "MORE\nend_header\n-1 -1 0\n1 -1 0\n1 1 0\n-1 1 0\n";

TEST_F(Models, AnMtlTextureIsScaledShiftedAndClamped) {
    const auto maxUv = [](Node model) {
        glm::vec2 max(-9);
        for (const detail::Vertex& vertex : geometryOf(shapesBelow(model).at(0)).vertices)
            max = glm::max(max, vertex.uv);
        return max;
    };
    EXPECT_EQ(maxUv(loadModel(scene.root(), sample("model-faults/tiled.obj"))), glm::vec2(2, 1));
    folder.write("card.png", cardFile);
    folder.write("tiled.mtl", "newmtl cloth\nmap_Kd -o 0.5 0.25 -s 3 -clamp on card.png\n");
    const Group model = load("a.obj", contentOf(sample("model-faults/tiled.obj")));
    EXPECT_EQ(maxUv(model), glm::vec2(3.5, 0.75));
    EXPECT_EQ(materialOf(model).mapping.value().wrapU, Material::Wrap::Clamp);
}

TEST_F(Models, AnMtlKeepsItsShininessAndItsNormalAndEmissiveMaps) {
    const Bitmap normals({1, 1}, std::array<std::uint8_t, 4>{128, 128, 255, 255});
    normals.save(folder.path / "normals.png");
    folder.write("card.png", cardFile);
    for (const std::string keyword : {"map_Bump", "bump", "norm"}) {
        folder.write("obj_crlf.mtl",
                     "newmtl Card\nKs 0.5 0.5 0.5\nNs 250\nmap_Ke card.png\n" + keyword + " -bm 2 normals.png\n");
        const Material material = materialOf(load("a.obj", modelFile("obj_crlf.obj")));
        EXPECT_TRUE(near({material.specular, material.gloss, material.normalScale}, {0.5, 250, 2}));
        EXPECT_EQ(material.normalMap.bitmap(), normals);
        EXPECT_EQ(material.emissiveMap.bitmap(), card);
        EXPECT_EQ(material.emissive, (Color{1, 1, 1}));
    }
    EXPECT_THAT(warnings.all, testing::IsEmpty());
}

TEST_F(Models, WhatAnObjHasThatIsNotDrawnIsNamedOnce) {
    Bitmap({1, 1}, std::array<std::uint8_t, 4>{90, 90, 90, 255}).save(folder.path / "heights.png");
    folder.write("card.png", cardFile);
    folder.write(
        "obj_crlf.mtl",
        "newmtl Card\nmap_Kd card.png\nmap_Ka card.png\nmap_Ks shine.png\nmap_d holes.png\nbump heights.png\n");
    EXPECT_TRUE(materialOf(load("a.obj", modelFile("obj_crlf.obj") + "l 1 2\nl 2 3\n")).normalMap.empty());
    EXPECT_THAT(warnings.all, ElementsAre(HasSubstr("lines"), HasSubstr("shine.png"), HasSubstr("holes.png"),
                                          HasSubstr("heights.png")));
}

TEST_F(Models, AColladaLightIsNamedAsLeftOut) {
    const std::string light = "<library_lights><light id='l'><technique_common><point><color>1 1 1</color></point>"
                              "</technique_common></light></library_lights>";
    std::string file = replaced(modelFile("dae_zup_cm.dae"), "</asset>", "</asset>" + light);
    file = replaced(file, "</visual_scene>", "<node id='lamp'><instance_light url='#l'/></node></visual_scene>");
    EXPECT_TRUE(isCrate(load("a.dae", file)));
    EXPECT_THAT(warnings.all, ElementsAre(HasSubstr("lights")));
}

TEST_F(Models, APlyKeepsTheUvsOfEachCorner) {
    const Shape shape = shapesBelow(loadModel(scene.root(), sample("model-faults/corner_uvs.ply"))).at(0);
    EXPECT_EQ(shape.material().bitmap, Bitmap::load(sample("model-faults/red_blue.png")));
    const detail::Geometry& geometry = geometryOf(shape);
    ASSERT_EQ(geometry.indices.size(), 6U);
    for (std::size_t corner = 0; corner < 6; ++corner)
        EXPECT_EQ(geometry.vertices[geometry.indices[corner]].uv.x < 0.5, corner < 3);
}

TEST_F(Models, APlyKeepsTheColourOfEachFaceAsTextOrBinary) {
    const std::string text =
        replaced(plySquare, "MORE", "property uchar red\nproperty uchar green\nproperty uchar blue");
    const std::string binary = replaced(text.substr(0, text.find("-1")), "ascii", "binary_little_endian") +
                               floats({-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}) + "\3" + little(4, {0, 1, 2}) +
                               little(1, {255, 0, 0, 3}) + little(4, {0, 2, 3}) + little(1, {0, 0, 200});
    for (const std::string& file : {text + "3 0 1 2 255 0 0\n3 0 2 3 0 0 200\n", binary}) {
        const detail::Geometry& geometry = geometryOf(shapesBelow(load("a.ply", file)).at(0));
        for (std::size_t corner = 0; corner < 6; ++corner) {
            EXPECT_EQ(geometry.vertices[geometry.indices.at(corner)].color,
                      corner < 3 ? glm::u8vec4(255, 0, 0, 255) : glm::u8vec4(0, 0, 200, 255));
        }
    }
}

TEST_F(Models, APlyMayGiveEachFaceOneOfSeveralTextures) {
    folder.write("card.png", cardFile);
    const Bitmap other = Bitmap::load(folder.write("other.png", contentOf(sample("model-faults/red_blue.png"))));
    const std::string header =
        replaced(replaced(plySquare, "MORE", "property list uchar float texcoord\nproperty int texnumber"),
                 "element vertex", "comment TextureFile card.png\ncomment TextureFile other.png\nelement vertex");
    const std::vector<Shape> parts =
        shapesBelow(load("a.ply", header + "3 0 1 2 6 0 0 1 0 1 1 1\n3 0 2 3 6 0 0 1 1 0 1 0\n"));
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_EQ(parts[0].material().bitmap, card);
    EXPECT_EQ(parts[1].material().bitmap, other);
}

TEST_F(Models, APlyMayHaveNanAnywhereButInAPosition) {
    const std::string file = contentOf(sample("model-faults/unused_nan.ply"));
    EXPECT_EQ(load("a.ply", file).triangleCount(), 1U);
    EXPECT_TRUE(refusesModel("a.ply", replaced(file, "0 0 0 nan", "0 nan 0 0"), "line 11"));
}

TEST_F(Models, AConcaveFaceOfSixtyThousandCornersLoads) {
    constexpr int corners = 60'000;
    for (const bool star : {true, false}) {
        std::string obj = star ? "" : "v 59997 -1 0\nv 0 -1 0\n";
        for (int at = 0; at < corners - (star ? 0 : 2); ++at) {
            const glm::dvec2 point = star ? detail::unitCircle(1.0 * at / corners) * (1000.0 + 1000 * (at % 2))
                                          : glm::dvec2(at, 9 * (at % 2));
            obj += "v " + std::to_string(point.x) + " " + std::to_string(point.y) + " 0\n";
        }
        obj += "f";
        for (int at = 1; at <= corners; ++at) obj += " " + std::to_string(at);
        const double area = star ? 1000 * 2000 * std::numbers::pi : 59997 * 5.5;
        EXPECT_NEAR(Surface(load("a.obj", obj)).area, area, area * 1e-3);
    }
}

TEST_F(Models, AnOldFbxIsRefusedWithTheVersionsThatAreRead) {
    const std::string binary =
        std::string("Kaydara FBX Binary  \0\x1A\0", 23) + little(4, {6100}) + std::string(99, '\0');
    for (const std::string& file : {std::string("FBXHeaderExtension: {\nFBXVersion: 6100\n}\n"), binary})
        EXPECT_TRUE(refusesModel("a.fbx", file, "FBX 6.1, and only FBX 7.1"));
}

} // namespace
} // namespace deuce::test::files
