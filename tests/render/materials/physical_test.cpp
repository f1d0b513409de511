#include "render/webgl/es_renderer.hpp"
#include "resources/environment/environment_map.hpp"
#include "scenes.hpp"
#include "support/sample_files.hpp"

#include <numbers>

namespace deuce::test {
namespace {

/// Appendix B of glTF 2.0, under an irradiance of π, seen from -z.
glm::dvec3 appendixB(glm::dvec3 base, double metallic, double roughness, glm::dvec3 normal, glm::dvec3 toLight) {
    const glm::dvec3 toEye(0, 0, -1);
    const glm::dvec3 half = glm::normalize(toLight + toEye);
    const double alpha2 = std::pow(roughness, 4);
    const double pi = std::numbers::pi;
    const double distribution = alpha2 / (pi * std::pow(std::pow(glm::dot(normal, half), 2) * (alpha2 - 1) + 1, 2));
    const auto visible = [&](double cosine) {
        return 1 / (std::abs(cosine) + std::sqrt(alpha2 + (1 - alpha2) * cosine * cosine));
    };
    const double specular = distribution * visible(glm::dot(normal, toLight)) * visible(glm::dot(normal, toEye));
    const double grazing = std::pow(1 - std::abs(glm::dot(toEye, half)), 5);
    const glm::dvec3 dielectric = glm::mix(base / pi, glm::dvec3(specular), 0.04 + 0.96 * grazing);
    const glm::dvec3 metal = specular * (base + (1.0 - base) * grazing);
    return glm::mix(dielectric, metal, metallic) * pi * std::max(glm::dot(normal, toLight), 0.0);
}

const glm::dvec3 copper(0.8, 0.3, 0.1);
const glm::dvec3 towardSun = glm::normalize(glm::dvec3(0.5, 0.4, -1));

TEST(PhysicalShading, FollowsAppendixBOnAPlane) {
    Offscreen offscreen(view, {1});
    const Scene scene = sunlitScene(-towardSun);
    const Plane3D pane = addPane(scene, {});
    for (const double degrees : {0.0, -20.0, 60.0}) {
        pane.setRotation(glm::angleAxis(glm::radians(static_cast<float>(degrees)), glm::vec3(0, 1, 0)));
        const glm::dvec3 normal = pane.rotation() * glm::vec3(0, 0, -1);
        for (const double metallic : {0.0, 0.5, 1.0}) {
            for (const double roughness : {0.15, 0.4, 0.7, 1.0}) {
                pane.setMaterial({.color = ofLight(copper), .metallic = metallic, .roughness = roughness});
                EXPECT_TRUE(shows(middleOf(offscreen.capture(scene)),
                                  ofLight(appendixB(copper, metallic, roughness, normal, towardSun)), 1.5))
                    << degrees << ' ' << metallic << ' ' << roughness;
            }
        }
    }
}

TEST(PhysicalShading, FollowsAppendixBOnEveryPixelOfABall) {
    Offscreen offscreen(view, {1});
    for (const int radius : {40, 75}) { // A point impostor, and a rectangle.
        const Scene scene = sunlitScene(-towardSun);
        const Sphere ball = scene.root().add<Sphere>({.radius = static_cast<double>(radius)});
        for (const auto& each : {glm::dvec2(0, 0.2), {0, 0.9}, {1, 0.25}, {1, 0.6}, {0.4, 0.5}}) {
            ball.setMaterial({.color = ofLight(copper), .metallic = each.x, .roughness = each.y});
            const auto isWrong = [&](int x, int y, glm::u8vec4 pixel) -> bool {
                const glm::dvec2 at = glm::dvec2(x - 99.5, 79.5 - y) / static_cast<double>(radius);
                if (glm::length(at) > 0.97) return false;
                const glm::dvec3 normal(at, -std::sqrt(1 - glm::dot(at, at)));
                return !shows(pixel, ofLight(appendixB(copper, each.x, each.y, normal, towardSun)), 3);
            };
            EXPECT_EQ(countPixels(offscreen.capture(scene), isWrong), 0) << radius << ' ' << each.x << ' ' << each.y;
        }
    }
}

TEST(PhysicalShading, MetalAloneHasARoughnessOfAHalf) {
    const Scene scene = sunlitScene(-towardSun);
    addPane(scene, {.color = ofLight(copper), .metallic = 1});
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight(appendixB(copper, 1, 0.5, {0, 0, -1}, towardSun)), 1.5));
}

TEST(PhysicalShading, AClearcoatAddsASharpHighlightToAMattBall) {
    const auto whitePixels = [](double clearcoat) {
        const Scene scene = sunlitScene({0, 0, 1});
        scene.root().add<Sphere>(
            {.radius = 60,
             .material = {.color = red, .roughness = 1, .clearcoat = clearcoat, .clearcoatRoughness = 0.15}});
        return countShowing(shot(scene), white, 5);
    };
    EXPECT_EQ(whitePixels(0), 0);
    EXPECT_GT(whitePixels(1), 8);
}

TEST(PhysicalShading, AMirrorAndAFaintBallKeepTheirHighlights) {
    for (const Material& material :
         {Material{.metallic = 1, .roughness = 0}, Material{.color = {1, 1, 1, 0.1}, .roughness = 0.15}}) {
        for (const double radius : {8.0, 70.0}) {
            const Scene scene = sunlitScene(-towardSun);
            scene.root().add<Sphere>({.radius = radius, .material = material});
            EXPECT_GT(countShowing(shot(scene), white, radius < 10 ? 120 : 5), 0) << material.metallic << ' ' << radius;
        }
    }
}

TEST(EnvironmentLight, AWhiteBallVanishesInAFurnace) {
    Offscreen offscreen(view, {1});
    Scene scene = sunlessScene();
    scene.setBackground(grey);
    scene.setEnvironment(plain(grey));
    const Sphere ball = scene.root().add<Sphere>({.radius = 70});
    for (const double metallic : {1.0, 0.5, 0.0}) {
        for (const double roughness : {0.0, 0.1, 0.3, 0.5, 0.8, 1.0}) {
            ball.setMaterial({.metallic = metallic, .roughness = roughness});
            EXPECT_EQ(countShowing(offscreen.capture(scene), grey, 1), view.width * view.height)
                << metallic << ' ' << roughness;
        }
    }
}

TEST(EnvironmentLight, IsThePanoramaOrElseTheSkyAndIsNotDrawn) {
    Offscreen offscreen(view, {1});
    Scene scene = sunlessScene();
    const Sphere ball = scene.root().add<Sphere>({.radius = 70, .material = {.metallic = 1, .roughness = 0}});
    const auto shownAbove = [&] { return offscreen.capture(scene).pixel(100, 35); };
    scene.setEnvironment(twoRows(red, green));
    EXPECT_TRUE(shows(shownAbove(), red, 2));
    EXPECT_TRUE(shows(offscreen.capture(scene).pixel(0, 0), black));
    const Node sky = scene.root().add<SkyBox>({.panorama = twoRows(blue, white)});
    EXPECT_TRUE(shows(shownAbove(), red, 2));
    scene.setEnvironment(Bitmap{});
    EXPECT_TRUE(shows(shownAbove(), blue, 2));
    sky.rotateZ(180);
    EXPECT_TRUE(shows(shownAbove(), white, 2));
    ball.setMaterial({.metallic = 1, .roughness = 1});
    EXPECT_TRUE(shows(middleOf(offscreen.capture(scene)), ofLight({0.5, 0.5, 1}), 3))
        << "half of each, when it is blurred";
}

TEST(EnvironmentLight, APanoramaLiesAsASkyBoxsDoes) {
    const Bitmap panorama = drawn({256, 128}, [](int x, int y) {
        return Color{x / 255.0F, y / 127.0F, x / 32 % 2 * 1.0F};
    });
    Scene scene = sunlessScene();
    scene.root().add<Sphere>({.radius = 200, .material = {.metallic = 1, .roughness = 0.3}});
    scene.root().add<SkyBox>({.panorama = panorama});
    const Bitmap bySky = shot(scene);
    scene.setEnvironment(panorama);
    EXPECT_EQ(countDifferent(shot(scene), bySky, 10), 0);
}

TEST(EnvironmentLight, TheStudioHasContrastAndTheAmbientColourAsItsMean) {
    Scene scene = sunlessScene();
    scene.setAmbient(ofLight({0.05, 0.025, 0}));
    scene.root().add<Sphere>({.radius = 78, .material = {.metallic = 1, .roughness = 0}});
    // A mirror ball seen from afar shows every direction, and each in an equal area.
    glm::dvec3 sum(0);
    int brightest = 0;
    const int pixels = countPixels(shot(scene), [&](int, int, glm::u8vec4 pixel) {
        sum += glm::dvec3(lightOf(pixel.r), lightOf(pixel.g), lightOf(pixel.b));
        brightest = std::max<int>(brightest, pixel.r);
        return pixel.r > 0;
    });
    EXPECT_TRUE(near(sum / static_cast<double>(pixels), {0.05, 0.025, 0}, 0.002));
    EXPECT_GT(lightOf(brightest), 0.25);
}

TEST(EnvironmentLight, ARadianceFileHoldsLightAboveWhite) {
    const files::Folder folder;
    Scene scene = sunlessScene();
    scene.setEnvironment(folder.write("four.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x83"));
    scene.setExposure(0.125);
    addPane(scene, {.metallic = 1});
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({0.5, 0.25, 0.125})));
}

TEST(EnvironmentLight, ASmallSunBlursIntoOneSmoothHighlight) {
    detail::CubeMap sky(detail::EnvironmentMap::side);
    std::fill(sky.light.begin(), sky.light.end(), glm::vec3(0.1F));
    const std::size_t sun = (4 * sky.side + sky.side / 2) * sky.side + sky.side / 2; // In the middle of the +z face.
    sky.light[sun] = glm::vec3(1e5F);
    const double power = 1e5 * 4 / (sky.side * sky.side);
    const detail::EnvironmentMap blurred = detail::prefilter(sky);
    for (const std::size_t level : {2, 3}) {
        const detail::CubeMap& map = blurred.levels[level];
        for (int turn = 0; turn < 24; ++turn) {
            const auto lightAt = [&](double off) {
                return map.toward({off * std::cos(turn), off * std::sin(turn), 1}).x;
            };
            for (int step = 1; step < 18; ++step) ASSERT_LT(lightAt(0.05 * (step + 1)), lightAt(0.05 * step)) << level;
        }
        double sum = 0;
        for (std::size_t texel = 0; texel < map.light.size(); ++texel)
            sum +=
                (map.light[texel].x - 0.1) * 4 / (map.side * map.side * std::pow(glm::length(map.centreOf(texel)), 3));
        EXPECT_NEAR(sum, power, 0.03 * power) << level;
    }
}

TEST(ToneMapping, FollowsKhronosPbrNeutralAfterTheExposure) {
    Scene scene = sunlitScene({0, 0, 1});
    scene.setBackground(grey);
    addPane(scene, {.color = ofLight({0.5, 0.25, 0.125})});
    scene.setToneMapping(true);
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({0.46, 0.21, 0.085}), 1.5));
    scene.setExposure(4);
    const double peak = 1 - 0.24 * 0.24 / (1.96 + 0.24 - 0.76);
    const glm::dvec3 light =
        glm::mix(glm::dvec3(1.96, 0.96, 0.46) * peak / 1.96, glm::dvec3(peak), 1 - 1 / (0.15 * (1.96 - peak) + 1));
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight(light), 1.5));
    EXPECT_TRUE(shows(shot(scene).pixel(0, 0), grey));
}

TEST(PhysicalShading, ColoursShareADrawAndOpenGlEsAgrees) {
    Scene scene = pixelScene();
    scene.setToneMapping(true);
    for (int index = 0; index < 20; ++index) {
        const Material material{.color = {index / 20.0F, 0.5, 0.2},
                                .metallic = 0.5,
                                .roughness = 0.3,
                                .clearcoat = 1,
                                .normalMap = plain({0.6, 0.5, 1})};
        scene.root()
            .add<Sphere>({.radius = 14, .material = material})
            .setPosition({index % 5 * 30 - 60, index / 5 * 30 - 45, 0});
    }
    const Bitmap desktop = shot(scene, 4);
    const EsRenderer es(4);
    EXPECT_LT(countDifferent(es.capture(scene), desktop, 3), 10);
    EXPECT_EQ(es.renderer->stats().drawCalls, 1);
}

} // namespace
} // namespace deuce::test
