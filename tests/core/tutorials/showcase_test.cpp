#include "bounce_lab/scene.hpp"
#include "shapes/scene.hpp"
#include "solar_system/scene.hpp"
#include "support/expect.hpp"

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(Showcase, AClickedExhibitJumpsAndLands) {
    Scene scene = shapeGallery();
    const Size view{1280, 720};
    const Node cone = scene.get("Cone");
    const glm::vec2 pixel = scene.camera().project(cone.worldPosition(), view).value();
    scene.post(MouseDown{pixel, view});
    scene.post(MouseUp{pixel, view});
    scene.advance(0.3s);
    EXPECT_FLOAT_EQ(cone.position().y, 2.2F);
    scene.advance(1s);
    EXPECT_FLOAT_EQ(cone.position().y, 0.9F);
}

TEST(Showcase, TheEarthGoesHalfRoundTheSunInHalfItsYear) {
    Scene scene = solarSystem();
    const glm::vec3 start = scene.get("Earth").worldPosition();
    scene.advance(8.9s);
    EXPECT_TRUE(near(scene.get("Earth").worldPosition(), -start, 0.05));
}

TEST(Showcase, TheLabsSlidersSetTheHeightAndTimeOfTheRebound) {
    Scene scene = bounceLab();
    scene.setSliderValue("restitution", 0.5);
    scene.setSliderValue("gravity", 8);
    // It falls 4 in 1 s, and so climbs 1 in 0.5 s.
    scene.advance(1.5s);
    EXPECT_NEAR(scene.get("ball").position().y, 1.25, 1e-4);
    EXPECT_TRUE(scene.get("readout").as<Text>().text().starts_with("height 1.00 m"));
}

} // namespace
} // namespace deuce::test
