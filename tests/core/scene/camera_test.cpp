#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

glm::dvec3 pixelOf(const Scene& scene, glm::vec3 point) {
    return {scene.camera().project(point, {640, 480}).value(), 0};
}

TEST(Camera, LooksStraightDownWithZAtTheTop) {
    const Scene scene;
    scene.camera().setPosition({0, 5, 0});
    scene.camera().lookAt({0, 0, 0});
    EXPECT_TRUE(near(pixelOf(scene, {0, 0, 0}), {320, 240, 0}, 1e-3));
    EXPECT_LT(pixelOf(scene, {0, 0, 1}).y, 240);
    EXPECT_GT(pixelOf(scene, {1, 0, 0}).x, 320);
    EXPECT_FALSE(scene.camera().project({0, 6, 0}, {640, 480}));
}

TEST(Camera, AnOrthographicOneIgnoresDepth) {
    const Scene scene;
    scene.camera().setLens({.orthographicHeight = 48});
    EXPECT_TRUE(near(pixelOf(scene, {1, 2, 0}), {330, 220, 0}, 1e-3));
    EXPECT_TRUE(near(pixelOf(scene, {1, 2, 900}), {330, 220, 0}, 1e-3));
}

TEST(Camera, RidesOnAScaledNodeAndIsReplacedWhenThatGoes) {
    Scene scene;
    const Group car = scene.root().add<Group>();
    scene.setCamera(car.add<Camera3D>({.fieldOfView = 90}));
    car.setScale({2, 3, 4});
    car.rotateY(90);
    EXPECT_TRUE(near(pixelOf(scene, {10, 5, 0}), {320, 120, 0}, 1e-3));
    car.remove();
    EXPECT_TRUE(near(scene.camera().position(), {0, 0, -5}));
    EXPECT_EQ(scene.get("camera"), scene.camera());
}

} // namespace
} // namespace deuce::test
