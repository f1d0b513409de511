#include <deuce/core.hpp>

#include <gtest/gtest.h>

namespace deuce::test {
namespace {

TEST(PicturesManual, APlaneTakesThePicturesShape) {
    const Scene scene;
    const Bitmap photo = Bitmap::load("poster.png");
    const double aspect = 1.0 * photo.width() / photo.height();
    scene.root().add<Plane3D>({.width = aspect, .height = 1, .material = {.bitmap = photo, .lit = false}});
    EXPECT_EQ(scene.root().worldBounds().max.x, 0.125F);
}

TEST(PicturesManual, AMeshIsMadeOfItsOwnVertices) {
    const Scene scene;
    const Mesh sail = scene.root().add<Mesh>({
        .positions = {{0, 0, 0}, {2, 0, 0}, {0, 3, 0}},
        .colors = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        .material = {.twoSided = true},
    });
    EXPECT_EQ(sail.triangleCount(), 1U);
}

} // namespace
} // namespace deuce::test
