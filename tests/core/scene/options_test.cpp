#include "resources/pixels.hpp"
#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

TEST(Options, BadOnesNameTheNodeAndTheFieldAndAddNothing) {
    const Scene scene;
    const Group root = scene.root();
    EXPECT_TRUE(refuses([&] { root.add<Sphere>("ball", {.radius = -1}); }, {"Sphere", "ball", "radius", "-1"}));
    EXPECT_TRUE(refuses([&] { root.add<Sphere>({.segmentsW = 1'000'000'000}); }, {"segmentsW", "1024"}));
    EXPECT_TRUE(refuses([&] { root.add<Plane3D>({.height = NAN}); }, {"height", "nan"}));
    EXPECT_TRUE(refuses([&] { root.add<Box>({.depth = 1e300}); }, {"depth"}));
    EXPECT_TRUE(refuses([&] { root.add<Box>({.material = {.color = {255, 0, 0}}}); }, {"color", "255"}));
    EXPECT_TRUE(refuses([&] { root.add<Camera3D>({.fieldOfView = 180}); }, {"fieldOfView"}));
    EXPECT_TRUE(refuses([&] { root.add<Camera3D>({.nearPlane = 5, .farPlane = 2}); }, {"farPlane"}));
    EXPECT_TRUE(refuses([&] { root.add<SpotLight>({.angle = 0}); }, {"angle"}));
    EXPECT_TRUE(refuses([&] { root.add<DirectionalLight>({.direction = {0, 0, 0}}); }, {"direction"}));
    EXPECT_TRUE(root.children().empty());
    EXPECT_FALSE(scene.find("ball"));
}

TEST(Options, SceneSettingsAreChecked) {
    Scene scene;
    EXPECT_TRUE(refuses([&] { scene.setBackground({NAN, 0, 0}); }, {"setBackground"}));
    EXPECT_TRUE(refuses([&] { scene.setFog(Fog{.start = 5, .end = 5}); }, {"end", "start"}));
    EXPECT_TRUE(refuses([&] { scene.setTickRate(0); }, {"setTickRate"}));
    EXPECT_EQ(scene.tickRate(), 60);
}

TEST(Material, ComesBackAsItWasSetAndSurvivesARefusal) {
    const Scene scene;
    const Box box = scene.root().add<Box>();
    const Box other = scene.root().add<Box>();
    Material glass{.color = {0.1, 0.2, 0.3, 0.4}, .twoSided = true, .specular = 0.5};
    box.setMaterial(glass);
    EXPECT_TRUE(refuses([&] { box.setMaterial({.gloss = 0}); }, {"gloss"}));
    EXPECT_EQ(box.material(), glass);
    box.setColor(glass.color = {1, 0, 0});
    EXPECT_EQ(box.material(), glass);
    EXPECT_EQ(other.material(), Material{});
}

TEST(Material, ABitmapIsFreedWithItsLastUser) {
    const Scene scene;
    const Box box = scene.root().add<Box>({.material = {Bitmap({1, 1}, std::array<std::uint8_t, 4>{9, 8, 7, 6})}});
    const std::weak_ptr pixels = detail::BitmapAccess::pixels(box.material().bitmap);
    EXPECT_FALSE(pixels.expired());
    box.setMaterial({});
    EXPECT_TRUE(pixels.expired());
}

} // namespace
} // namespace deuce::test
