#include "model_checks.hpp"

#include <deuce/animation.hpp>

#include <array>

// The samples' crate, written in formats that are z up. A picture's top is at the crate's top.

namespace deuce::test::files {
namespace {

glm::vec3 zUpCorner(int corner) { return {0.5 + (corner >> 2), -1.5 - 3 * (corner % 2), 1 + 2 * (corner / 2 % 2)}; }

/// Anticlockwise from outside.
constexpr std::array<std::array<int, 3>, 12> crateFaces{{{1, 5, 7},
                                                         {1, 7, 3},
                                                         {4, 0, 2},
                                                         {4, 2, 6},
                                                         {5, 4, 6},
                                                         {5, 6, 7},
                                                         {0, 1, 3},
                                                         {0, 3, 2},
                                                         {3, 7, 6},
                                                         {3, 6, 2},
                                                         {0, 4, 5},
                                                         {0, 5, 1}}};

std::string chunk3ds(int kind, const std::string& content) {
    return little(2, {kind}) + little(4, {std::ssize(content) + 6}) + content;
}

std::string crate3ds(int lastIndex = 1) {
    std::string points = little(2, {8});
    std::string uvs = points;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 point = zUpCorner(corner);
        points += floats({point.x, point.y, point.z});
        uvs += floats({point.x - 0.5F, (point.z - 1) / 2});
    }
    std::string faces = little(2, {12});
    for (const auto& face : crateFaces)
        faces += little(2, {face[0], face[1], &face == &crateFaces.back() ? lastIndex : face[2], 0});
    const std::string name("Card\0", 5);
    faces += chunk3ds(0x4130, name + little(2, {12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
    const std::string material =
        chunk3ds(0xA000, name) + chunk3ds(0xA200, chunk3ds(0xA300, std::string("CARD.PNG\0", 9)));
    const std::string mesh = chunk3ds(0x4110, points) + chunk3ds(0x4140, uvs) + chunk3ds(0x4120, faces);
    return chunk3ds(0x4D4D,
                    chunk3ds(0x3D3D, chunk3ds(0xAFFF, material) + chunk3ds(0x4000, name + chunk3ds(0x4100, mesh))));
}

std::string crateMd2() {
    std::string faces;
    for (const auto& face : crateFaces) {
        faces += little(2, {face[2], face[1], face[0], face[2] / 2 % 2, face[1] / 2 % 2, face[0] / 2 % 2});
    }
    const auto frame = [](float height) {
        std::string bytes = floats({1, 3, height, 0.5, -4.5, 1}) + std::string(16, '\0');
        for (int corner = 0; corner < 8; ++corner) bytes += little(1, {corner >> 2, 1 - corner % 2, corner / 2 % 2, 0});
        return bytes;
    };
    std::string skin = "models/crate/card.pcx";
    skin.resize(64);
    return "IDP2" + little(4, {8, 48, 32, 72, 1, 8, 2, 12, 0, 2, 68, 132, 140, 284, 428, 428}) + skin +
           little(2, {0, 32, 0, 0}) + faces + frame(2) + frame(9);
}

std::string crateAse() {
    std::ostringstream ase;
    ase << "*3DSMAX_ASCIIEXPORT 200\n*MATERIAL_LIST {\n*MATERIAL_COUNT 1\n*MATERIAL 0 {\n*MATERIAL_NAME \"Red\"\n"
           "*MATERIAL_DIFFUSE 1 0 0\n}\n}\n*GEOMOBJECT {\n*NODE_NAME \"Crate\"\n*MESH {\n*MESH_NUMVERTEX 8\n"
           "*MESH_NUMFACES 12\n*MESH_VERTEX_LIST {\n";
    for (int at = 0; at < 8; ++at) {
        ase << "*MESH_VERTEX " << at << ' ' << zUpCorner(at).x << ' ' << zUpCorner(at).y << ' ' << zUpCorner(at).z
            << '\n';
    }
    ase << "}\n*MESH_FACE_LIST {\n";
    int at = 0;
    for (const auto& face : crateFaces) {
        ase << "*MESH_FACE " << at++ << ": A: " << face[0] << " B: " << face[1] << " C: " << face[2]
            << " AB: 1 BC: 1 CA: 0\n";
    }
    ase << "}\n}\n*MATERIAL_REF 0\n}\n";
    return ase.str();
}

/// In decimetres.
std::string crateFbx() {
    std::ostringstream fbx;
    fbx << "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\n";
    for (const auto& [name, value] : {std::pair{"UpAxis", 2},
                                      {"UpAxisSign", 1},
                                      {"FrontAxis", 1},
                                      {"FrontAxisSign", -1},
                                      {"CoordAxis", 0},
                                      {"CoordAxisSign", 1}}) {
        fbx << "P: \"" << name << R"(", "int", "Integer", "",)" << value << '\n';
    }
    fbx << "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",10\n}\n}\nObjects: {\n"
           "Geometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *24 {\na: ";
    for (int at = 0; at < 24; ++at) fbx << (at > 0 ? "," : "") << 10 * zUpCorner(at / 3)[at % 3];
    fbx << "\n}\nPolygonVertexIndex: *36 {\na: ";
    for (const auto& face : crateFaces)
        fbx << (&face != crateFaces.data() ? "," : "") << face[0] << ',' << face[1] << ',' << ~face[2];
    fbx << "\n}\n}\nModel: 2, \"Model::Crate\", \"Mesh\" {\nVersion: 232\nProperties70: {\n"
           "P: \"RotationPivot\", \"Vector3D\", \"Vector\", \"\",1,2,3\n}\n}\n}\nConnections: {\nC: \"OO\",2,0\nC: "
           "\"OO\",1,2\n}\n";
    return fbx.str();
}

/// Whether the bitmap's top is on the vertices that are highest.
bool standsUpright(Node model) {
    const Shape shape = shapesBelow(model).at(0);
    const auto& vertices = geometryOf(shape).vertices;
    return std::all_of(vertices.begin(), vertices.end(), [&](const detail::Vertex& vertex) {
        return std::abs((shape.worldTransform() * glm::vec4(vertex.position, 1)).y - (3 - 2 * vertex.uv.y)) < 1e-3;
    });
}

TEST_F(Models, Reads3dsWithItsTexture) {
    folder.write("card.png", cardFile);
    const Group model = load("a.3ds", crate3ds());
    EXPECT_TRUE(isCrate(model));
    EXPECT_EQ(materialOf(model).bitmap, card);
    EXPECT_TRUE(standsUpright(model));
    EXPECT_TRUE(refusesModel("a.3ds", crate3ds(8), "index"));
    EXPECT_TRUE(refusesModel("a.3ds", crate3ds().substr(0, 300), "damaged"));
}

TEST_F(Models, ReadsTheFirstFrameOfMd2WithAConvertedSkin) {
    folder.write("card.png", cardFile);
    const Group model = load("a.md2", crateMd2());
    EXPECT_TRUE(isCrate(model));
    EXPECT_EQ(materialOf(model).bitmap, card);
    EXPECT_TRUE(standsUpright(model));
    EXPECT_TRUE(refusesModel("a.md2", crateMd2().substr(0, 300), "truncated"));
}

TEST_F(Models, Md2FramesThatShareANameAreAClipAtTenFramesASecond) {
    std::string file = crateMd2();
    file.replace(284 + 24, 5, "grow1").replace(356 + 24, 5, "grow2");
    folder.write("card.png", cardFile);
    const Group model = load("a.md2", file);
    EXPECT_THAT(clipsOf(model), testing::ElementsAre("grow"));
    const auto animation = model.attach(Animation{.clip = "grow"});
    for (const double top : {6.5, 10.0, 6.5, 3.0}) { // The last frame blends back into the first.
        scene.advance(std::chrono::milliseconds(50));
        EXPECT_NEAR(model.worldBounds().max.y, top, 1e-3);
    }
    animation->loop = false;
    scene.advance(std::chrono::seconds(1));
    EXPECT_NEAR(model.worldBounds().max.y, 10, 1e-3);

    file.replace(284 + 24, 7, "pain101").replace(356 + 24, 7, "pain201");
    EXPECT_THAT(clipsOf(load("b.md2", file)), testing::ElementsAre("pain1", "pain2"));
}

TEST_F(Models, ReadsAseWithItsNameAndColour) {
    EXPECT_TRUE(isCrate(load("a.ase", crateAse())));
    EXPECT_EQ(materialOf(scene.get("Crate")).color, (Color{1, 0, 0}));
    EXPECT_TRUE(refusesModel("a.ase", crateAse().substr(0, 700), "truncated"));
    EXPECT_TRUE(refusesModel("a.ase", replaced(crateAse(), "A: 0 B: 5", "A: 0 B: 8"), "index 8 of 8"));
}

TEST_F(Models, ReadsFbxInItsOwnAxesAndUnits) {
    const Group model = load("a.fbx", crateFbx());
    EXPECT_TRUE(isCrate(model));
    EXPECT_EQ(scene.get("Crate").parent(), model);
}

} // namespace
} // namespace deuce::test::files
