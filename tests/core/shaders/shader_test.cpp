#include "support/expect.hpp"

#include <deuce/core.hpp>
#include <deuce/shader.hpp>

#include <cmath>
#include <fstream>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view waves = R"(
uniform float height, speed; // uniform float commented;
uniform highp vec3 tint;
uniform float many[3];
void surface(inout Surface s) { s.color.rgb = tint * height; }
)";

TEST(Shaders, AreValuesThatASceneStepsWithAndNoGl) {
    const Material::Shader calm = makeShader(waves).with("height", 1);
    EXPECT_EQ(calm, makeShader(waves).with("height", 2).with("height", 1));
    EXPECT_NE(calm, calm.with("speed", 3));
    Scene scene;
    const Box box = scene.root().add<Box>({.material = {.shader = calm}});
    scene.advance(1s);
    EXPECT_EQ(box.material().shader, calm);
    EXPECT_EQ(box.worldBounds().max, glm::vec3(0.5));
}

TEST(Shaders, RefuseAUniformThatIsUnknownOrOfAnotherType) {
    const Material::Shader shader = makeShader(waves);
    const auto set = [&](const char* name, auto value) { return [=] { return shader.with(name, value); }; };
    EXPECT_TRUE(refuses<InvalidArgument>(set("commented", 1), {"commented", "height, speed, tint"}));
    EXPECT_TRUE(refuses<InvalidArgument>(set("tint", 1), {"tint", "vec3", "a number"}));
    EXPECT_TRUE(refuses<InvalidArgument>(set("many", 1), {"float[]"}));
    EXPECT_TRUE(refuses<InvalidArgument>(set("time", 1), {"scene time"}));
    EXPECT_TRUE(refuses<InvalidArgument>(set("speed", NAN), {"speed"}));
    EXPECT_TRUE(refuses<InvalidArgument>([] { return Material::Shader().with("speed", 1); }, {"empty"}));
}

TEST(Shaders, RefuseSourceThatCannotWork) {
    for (const char* source : {"", "void main() {}", "// void surface(inout Surface s) {}", "}})(#", "/*"}) {
        EXPECT_TRUE(refuses<InvalidArgument>([&] { return makeShader(source); }, {"void surface(inout Surface s)"}))
            << source;
    }
    EXPECT_TRUE(
        refuses<InvalidArgument>([] { return makeShader("\nuniform float speed = 2.0;"); }, {"line 2", "speed"}));
    for (const auto& [source, cause] :
         {std::pair{"\n#version 330\nvoid surface(inout Surface s) {}", "remove #version"},
          std::pair{"\nvoid surface(Surface s) {}", "inout"},
          std::pair{"\nvoid surface(inout Surface s) {\n{}", "never closed"}}) {
        const std::string text = source;
        EXPECT_TRUE(refuses<InvalidArgument>([&] { return makeShader(text); }, {"line 2", cause}));
    }
    EXPECT_TRUE(refuses<FileError>([] { return loadShader("missing.glsl"); }, {"missing.glsl"}));
}

TEST(PhysicalMaterials, RefuseAValueOutOfRangeByName) {
    const Scene scene;
    const Bitmap dot({1, 1}, std::array<std::uint8_t, 4>{1, 2, 3, 4});
    const std::vector<std::pair<Material, std::string>> cases{
        {{.metallic = 1.5}, "metallic"},         {{.roughness = -0.1}, "roughness"},
        {{.transmission = NAN}, "transmission"}, {{.ior = 0.5}, "ior"},
        {{.clearcoat = 2}, "clearcoat"},         {{.normalMap = {dot, {.uvSet = 2}}}, "normalMap.uvSet"}};
    for (const auto& each : cases) {
        EXPECT_TRUE(refuses<InvalidArgument>([&] { scene.root().add<Box>({.material = each.first}); }, {each.second}));
    }
    EXPECT_TRUE(refuses<InvalidArgument>([] { Scene().setExposure(-1); }, {"setExposure"}));
}

TEST(RadianceFiles, AreRefusedIfDamagedOrCutShortAnywhere) {
    const std::filesystem::path file = std::filesystem::path(testing::TempDir()) / "deuce_radiance_test.hdr";
    const auto load = [&](const std::string& content) {
        std::ofstream(file, std::ios::binary) << content;
        Scene().setEnvironment(file);
    };
    const std::string header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";
    const std::string row = std::string("\2\2\0\x08", 4) + "\x88\x40\x88\x40\x08"
                                                           "abcdefgh\x88\x81";
    const std::array files{header + "-Y 2 +X 8\n" + row + row, header + "-Y 1 +X 2\nabc\x80" + "abc\x80"};
    for (const std::string& whole : files) {
        EXPECT_NO_THROW(load(whole));
        for (std::size_t length = 0; length < whole.size(); ++length) {
            EXPECT_TRUE(refuses<FileError>([&] { load(whole.substr(0, length)); }, {"deuce_radiance_test.hdr"}))
                << length;
        }
    }
    EXPECT_TRUE(refuses<FileError>([&] { load(header + "-Y 90000 +X 90000\n"); }, {"90000x90000"}));
    EXPECT_TRUE(refuses<FileError>([&] { load(header + "-Y 8000 +X 16000\n" + row); }, {"truncated"}));
    std::filesystem::remove(file);
}

} // namespace
} // namespace deuce::test
