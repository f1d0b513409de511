#include "model_checks.hpp"
#include "support/property.hpp"

namespace deuce::test::files {
namespace {

std::string inUtf16(const std::string& ascii) {
    std::string wide = "\xFF\xFE";
    for (const char letter : ascii) wide += little(2, {letter});
    return wide;
}

std::string plainCrateObj() { return modelFile("obj_bom.obj").substr(3); }

TEST_F(Models, TextReadsTheSameFromAnyEditor) {
    for (const std::string name : {"obj_bom.obj", "stl_ascii.stl", "ply_ascii_colours.ply"}) {
        const std::string text = name.ends_with("obj") ? plainCrateObj() : modelFile(name);
        for (const std::string& variant :
             {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), replaced(text, "\n", " \n\n\t"),
              replaced(text, " ", "\t "), "\xEF\xBB\xBF" + text, inUtf16(text), text.substr(0, text.size() - 1)}) {
            EXPECT_TRUE(isCrate(load(name, variant))) << variant;
        }
    }
}

TEST_F(Models, ObjReadsEverySpellingOfANumberAndAStatement) {
    const std::string obj = plainCrateObj();
    const std::size_t faces = obj.find("\nf ") + 1;
    for (const std::string& variant :
         {replaced(obj, " 0.5", " .5"), replaced(obj, " 1.5", " +1.5"), replaced(obj, ".", ","),
          replaced(obj, "\n", " # note\n"), replaced(obj, "f ", "f \\\n "), obj.substr(faces) + obj.substr(0, faces)}) {
        EXPECT_TRUE(isCrate(load("a.obj", variant))) << variant;
    }
}

TEST_F(Models, ObjErrorsNameTheLine) {
    const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (const char* last :
         {"f 1 2 4", "f 1 2 0", "f 1 2 -4", "f 1/1 2/1 3/1", "f 1 2", "f 1 2 x", "v 1 2", "v 1 nan 2"}) {
        EXPECT_TRUE(refusesModel("a.obj", points + last, "line 4")) << last;
    }
    EXPECT_TRUE(refusesModel("a.obj", points + "v 1e39 0 0\nf 1 2 4\n", "vertex at"));
}

TEST_F(Models, AConcaveFaceIsCoveredExactlyFromAnyCorner) {
    EXPECT_TRUE(holds(60, [&] {
        // A bar chart, whose corners are often in line.
        const auto bars = *rc::gen::container<std::vector<int>>(5, rc::gen::resize(100, rc::gen::inRange(1, 5)));
        std::vector<glm::ivec2> corners{{0, 0}, {2, 0}, {5, 0}};
        int area = 0;
        for (int bar = 4; bar >= 0; area += bars[bar--]) {
            if (corners.back().y != bars[bar]) corners.emplace_back(bar + 1, bars[bar]);
            corners.emplace_back(bar, bars[bar]);
        }
        std::rotate(corners.begin(), corners.begin() + static_cast<int>(anyBetween(0, 8)), corners.end());
        std::string obj;
        std::string face = "f";
        for (std::size_t at = 0; at < corners.size(); ++at) {
            obj += "v 0 " + std::to_string(corners[at].y) + " " + std::to_string(corners[at].x) + "\n";
            face += " " + std::to_string(at + 1);
        }
        RC_ASSERT(std::abs(Surface(load("bars.obj", obj + face)).area - area) < 1e-6);
    }));
}

TEST_F(Models, AFaceWithAHoleKeepsIt) {
    const std::string frame =
        "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5\n";
    EXPECT_NEAR(Surface(load("frame.obj", frame)).area, 8, 1e-6);
}

TEST_F(Models, ATextureIsFoundHoweverItsPathWasWritten) {
    folder.write("größe/Maps/größe 1.png", cardFile);
    for (const std::string path : {"Maps/größe 1.png", "\".\\MAPS\\Größe 1.PNG\"", "C:\\Users\\me\\maps\\größe 1.png",
                                   "/home/me/größe 1.png", "file:///C:/gr%C3%B6%C3%9Fe%201.png", "gr\366\337e 1.png",
                                   "-s 1 1 1 -clamp on -bm 0.5 größe 1.png", "größe 1.dds"}) {
        folder.write("größe/OBJ_CRLF.MTL", "\xEF\xBB\xBFnewmtl Card\n\tKd 0 0 0\n\tmap_kd " + path + " \n");
        const Material material = materialOf(load("größe/a.obj", modelFile("obj_crlf.obj")));
        EXPECT_EQ(material.bitmap, card) << path;
        EXPECT_EQ(material.color, (Color{1, 1, 1}));
    }
    EXPECT_THAT(warnings.all, testing::IsEmpty());
}

TEST_F(Models, ATextureMayLieBesideOneOfSeveralMtlFiles) {
    folder.write("other.mtl", "newmtl Other\nKd 1 0 0\n");
    folder.write("looks/crate.mtl", "newmtl Card\nmap_Kd card.png\n");
    folder.write("looks/card.png", cardFile);
    const std::string obj = replaced(modelFile("obj_crlf.obj"), "obj_crlf.mtl", "other.mtl looks\\crate.mtl");
    EXPECT_EQ(materialOf(load("a.obj", obj)).bitmap, card);
}

TEST_F(Models, ABrokenTextureIsAWarningAndLeavesTheColour) {
    folder.write("obj_crlf.mtl", "newmtl Card\nKd 0.5\nd 0.25\nmap_Kd cut.png\n");
    folder.write("cut.png", cardFile.substr(0, 60));
    EXPECT_EQ(materialOf(load("a.obj", modelFile("obj_crlf.obj"))).color, (Color{0.5, 0.5, 0.5, 0.25}));
    EXPECT_THAT(warnings.all, testing::ElementsAre(testing::ContainsRegex("cut.png.*truncated")));
}

TEST_F(Models, BinaryPlyMayStartWithANewlineAndHoldOtherElements) {
    const std::string ply =
        "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
        "property float z\nelement edge 1\nproperty list uchar short ends\nelement face 1\n"
        "property list uchar int vertex_indices\nend_header\n" +
        little(4, {0x3F80000A}) + floats({0, 0, 0, 1, 0, 0, 0, 1}) + "\2" + little(2, {0, 1}) + "\3";
    EXPECT_TRUE(near(load("a.ply", ply + little(4, {0, 1, 2})).worldBounds().max, {1, 1, 0}));
    EXPECT_TRUE(refusesModel("a.ply", ply + little(4, {0, 1}), "0 of 1"));
    EXPECT_TRUE(refusesModel("a.ply", ply + little(4, {0, 1, 3}), "index 3"));
}

TEST_F(Models, ColladaMayBeIndentedAndInUtf16) {
    const std::string effect =
        "<library_effects><effect id='e'><profile_COMMON><technique sid='t'><phong><diffuse><color>"
        "\n  1 0 0 1\n</color></diffuse></phong></technique></profile_COMMON></effect></library_effects>";
    EXPECT_TRUE(
        isCrate(load("a.dae", inUtf16(replaced(modelFile("dae_zup_cm.dae"), "</asset>", "</asset>" + effect)))));
}

TEST_F(Models, StlMayBeInCapitalsOrHaveBytesAfterItsEnd) {
    std::string capitals = modelFile("stl_ascii.stl");
    for (char& letter : capitals) letter = static_cast<char>(std::toupper(letter));
    EXPECT_TRUE(isCrate(load("a.stl", replaced(capitals, "CRATE", "größe"))));
    EXPECT_TRUE(isCrate(load("a.stl", modelFile("stl_binary_solid_header.stl") + "\r\n")));
}

TEST_F(Models, AHeaderPastTheLimitIsRefusedBeforeItsData) {
    EXPECT_TRUE(refusesModel("a.stl", std::string(80, ' ') + little(4, {20'000'001}), "limit"));
    EXPECT_TRUE(
        refusesModel("a.ply", replaced(modelFile("ply_ascii_colours.ply"), "face 6", "face 4000000000"), "limit"));
}

} // namespace
} // namespace deuce::test::files
