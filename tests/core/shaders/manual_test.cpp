// The code in docs/realistic-materials.md and docs/shaders.md.

#include <deuce/core.hpp>
#include <deuce/shader.hpp>

#include <gtest/gtest.h>

namespace deuce::test {
namespace {

TEST(MaterialsManual, ItsMaterialsAreKeptAsGiven) {
    Scene scene;
    const Material gold{.color = {1, 0.86, 0.55}, .metallic = 1, .roughness = 0.2};
    const Material glass{.roughness = 0, .transmission = 1};
    const Material lacquer{.color = {0.7, 0.05, 0.05}, .clearcoat = 1};
    scene.setToneMapping(true);

    const Bitmap bumps({1, 1}, std::array<std::uint8_t, 4>{128, 128, 255, 255});
    const Material plain{.roughness = 0.5, .normalMap = bumps};
    const Material tiled{.roughness = 0.5, .normalMap = {bumps, {.tiling = {8, 4}, .rotation = 30}}};
    for (const Material& material : {gold, glass, lacquer, plain, tiled}) {
        EXPECT_EQ(scene.root().add<Box>({.material = material}).material(), material);
    }
    EXPECT_NE(plain, tiled);
}

TEST(MaterialsManual, ItsShaderHasItsUniformSet) {
    const Scene scene;
    const Material::Shader stripes = makeShader(R"(
        uniform float count;
        void surface(inout Surface s) {
            s.color.rgb *= step(0.5, fract(count * s.uv.x + time));
        })");
    scene.root().add<Sphere>({.material = {.shader = stripes.with("count", 12)}});
    EXPECT_NE(stripes.with("count", 12), stripes);
}

} // namespace
} // namespace deuce::test
