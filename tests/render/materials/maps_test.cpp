#include "scenes.hpp"
#include "systems/shapes/shape_parts.hpp"

namespace deuce::test {
namespace {

using Wrap = Material::Wrap;

/// Normals that lean 37 degrees to the picture's right, or to its top.
const Color leansRight{0.8, 128 / 255.0, 0.9};
const Color leansUp{128 / 255.0, 0.8, 0.9};

TEST(NormalMaps, LeanRightAndUpOnPlanesAndBalls) {
    for (const auto& [texel, lean] : {std::pair{leansRight, glm::vec3(0.6, 0, -0.8)}, {leansUp, {0, 0.6, -0.8}}}) {
        for (const int shape : {0, 1, 2, 3}) {
            const Scene scene = sunlitScene(-lean);
            const Material material{.color = grey, .normalMap = plain(texel)};
            if (shape == 0) addPane(scene, material);
            if (shape > 0)
                scene.root().add<Sphere>(
                    {.radius = shape == 1 ? 55.0 : 300, .segmentsW = shape == 3 ? 64 : 0, .material = material});
            EXPECT_TRUE(shows(middleOf(shot(scene)), grey, 1.5)) << shape << ' ' << lean.x;
        }
    }
}

TEST(NormalMaps, TurnWithTheShapeItsMirrorAndTheMapping) {
    const auto brightness = [](glm::vec3 toLight, const Material::Mapping& mapping, glm::vec3 scale) {
        const Scene scene = sunlitScene(-toLight);
        addPane(scene, {.color = grey, .twoSided = true, .normalMap = {plain(leansRight), mapping}}).setScale(scale);
        return middleOf(shot(scene));
    };
    EXPECT_TRUE(shows(brightness({-0.6, 0, -0.8}, {}, {-1, 1, 1}), grey));
    EXPECT_TRUE(shows(brightness({-0.6, 0, -0.8}, {.tiling = {-1, 1}}, {1, 1, 1}), grey));
    EXPECT_TRUE(shows(brightness({0, -0.6, -0.8}, {.rotation = 90}, {1, 1, 1}), grey));
    EXPECT_TRUE(shows(brightness({0.6, 0, -0.8}, {}, {-1, 1, -1}), grey)) << "from behind, a bump is a dent";
}

/// A square of 80 with tangents along -y, and second UVs that are all (0.5, 0.75).
void addModelSquare(const Scene& scene, const Material& material) {
    detail::Geometry square;
    detail::addRectangle(square, {}, {80, 0, 0}, {0, 80, 0});
    square.secondUvs.assign(4, {0.5, 0.75});
    square.tangents.assign(4, {0, -1, 0, -1});
    detail::setGeometry(detail::resolve(addPane(scene, material, 0, 1), "test"), detail::internGeometry(square));
}

TEST(NormalMaps, FollowAModelsOwnTangents) {
    for (const auto& [texel, lean] : {std::pair{leansRight, glm::vec3(0, -0.6, -0.8)}, {leansUp, {0.6, 0, -0.8}}}) {
        const Scene scene = sunlitScene(-lean);
        addModelSquare(scene, {.color = grey, .normalMap = plain(texel)});
        EXPECT_TRUE(shows(middleOf(shot(scene)), grey));
    }
}

TEST(Maps, EachHasItsOwnUvSet) {
    const Scene scene = pixelScene();
    addModelSquare(scene, {.bitmap = twoRows(red, black),
                           .lit = false,
                           .emissive = white,
                           .emissiveMap = {twoRows(green, blue), {.uvSet = 1}}});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 50), {1, 0, 1}));
}

TEST(Maps, RepeatClampOrMirror) {
    const Bitmap stripes = drawn({2, 1}, [](int x, int) { return x == 0 ? red : blue; });
    for (const auto& [wrap, third, fourth] :
         {std::tuple{Wrap::Repeat, red, blue}, {Wrap::Clamp, blue, blue}, {Wrap::Mirror, blue, red}}) {
        const Material::Mapping mapping{.tiling = {2, 1}, .wrapU = wrap, .filter = Filter::Nearest};
        for (const Material& material :
             {Material{.bitmap = stripes, .lit = false, .mapping = mapping},
              Material{.color = black, .emissive = white, .emissiveMap = {stripes, mapping}},
              Material{.color = black, .emissive = white, .emissiveMap = stripes, .mapping = mapping}}) {
            const Scene scene = pixelScene();
            addPane(scene, material);
            const Bitmap picture = shot(scene);
            EXPECT_TRUE(shows(picture.pixel(110, 80), third));
            EXPECT_TRUE(shows(picture.pixel(130, 80), fourth));
        }
    }
}

TEST(Maps, DataIsNotDecodedAsSrgbNorMultipliedByAlpha) {
    const auto picture = [](const Material& material) {
        const Scene scene = pixelScene();
        scene.root().add<Sphere>({.radius = 60, .material = material});
        return shot(scene);
    };
    const Bitmap data = plain({0.2, 0.4, 0.6, 0});
    const Material mapped{.color = red,
                          .metallic = 1,
                          .roughness = 1,
                          .clearcoat = 1,
                          .metallicRoughnessMap = data,
                          .clearcoatRoughness = 1,
                          .clearcoatMap = data,
                          .clearcoatRoughnessMap = data};
    EXPECT_EQ(
        countDifferent(
            picture(mapped),
            picture({.color = red, .metallic = 0.6, .roughness = 0.4, .clearcoat = 0.2, .clearcoatRoughness = 0.4}), 1),
        0);
}

TEST(Maps, OcclusionDimsTheEnvironmentButNoLight) {
    for (const std::optional<double> roughness : {std::optional<double>(), {1.0}}) {
        Scene scene = sunlessScene();
        scene.setAmbient(white);
        scene.setEnvironment(plain(white));
        const Material material{.roughness = roughness, .occlusionMap = plain({0.2, 1, 1}), .occlusionStrength = 0.5};
        addPane(scene, material);
        EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight(0.6), 1.5));
        const Scene sunlit = sunlitScene({0, 0, 1});
        addPane(sunlit, material);
        EXPECT_GT(middleOf(shot(sunlit)).r, 250);
    }
}

TEST(Maps, EmissionIsAnSrgbColourTimesItsStrength) {
    const Scene scene = sunlitScene({0, 0, -1});
    addPane(scene, {.emissive = {1, 1, 0}, .roughness = 1, .emissiveMap = plain(ofLight(0.1)), .emissiveStrength = 3});
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({0.3, 0.3, 0}), 1.5));
}

TEST(Maps, AnOpaqueMaterialIgnoresAlpha) {
    const Scene scene = pixelScene();
    addPane(scene, {.bitmap = plain({1, 0.6, 0, 0}), .color = {1, 1, 1, 0.2}, .lit = false, .opaque = true});
    EXPECT_TRUE(shows(middleOf(shot(scene)), {1, 0.6, 0}));
}

} // namespace
} // namespace deuce::test
