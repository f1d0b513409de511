#include "base/parallel.hpp"
#include "render/extract/draw_list.hpp"
#include "scene/node_access.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"
#include "systems/cameras/cameras.hpp"

#include <deuce/core.hpp>

#include <cstring>

namespace deuce::test {
namespace {

/// A draw list, with plain arrays in place of GL buffers.
struct PackedList {
    explicit PackedList(std::size_t room) : points(room), shapes(room) {}

    /// Returns the bytes that it had to write.
    std::size_t update(const Scene& scene) {
        list.update(detail::stateOf(scene), {.view = detail::viewOf(scene.camera(), {640, 480})});
        const std::size_t written = list.staleBytes();
        list.pack(detail::stateOf(scene).store, points.data(), shapes.data());
        return written;
    }
    bool operator==(const PackedList& other) const {
        return list.pointCount() == other.list.pointCount() && list.shapeCount() == other.list.shapeCount() &&
               std::memcmp(points.data(), other.points.data(), list.pointCount() * sizeof(points[0])) == 0 &&
               std::memcmp(shapes.data(), other.shapes.data(), list.shapeCount() * sizeof(shapes[0])) == 0;
    }

    detail::DrawList list;
    std::vector<detail::PointRecord> points;
    std::vector<detail::ShapeRecord> shapes;
};

std::vector<Sphere> addVariedBalls(Node parent, int count) {
    std::vector<Sphere> balls;
    for (int index = 0; index < count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        balls.push_back(parent.add<Sphere>({.radius = 0.02 + 0.1 * share, .material = {.color = {share, 0, 1}}}));
        balls.back().setPosition({share, std::sin(index), 0});
    }
    return balls;
}

TEST(DrawList, NodesThatDifferInTransformSizeAndColourAreOneBatch) {
    const Scene scene;
    addVariedBalls(scene.root(), 10'000);
    for (int index = 1; index <= 100; ++index) {
        scene.root().add<Box>({0.01 * index, 1, 2, {.color = {0.01F * index, 0, 0}}}).rotateY(index);
    }
    PackedList packed(10'000);
    packed.update(scene);
    ASSERT_EQ(packed.list.opaqueBatches().size(), 2);
    EXPECT_EQ(packed.list.opaqueBatches()[0].count, 10'000);
    EXPECT_EQ(packed.list.opaqueBatches()[1].count, 100);
}

TEST(DrawList, EqualBitmapsMadeApartShareABatch) {
    const Scene scene;
    for (int count = 0; count < 5; ++count) {
        scene.root().add<Box>({.material = {Bitmap({1, 1}, std::array<std::uint8_t, 4>{1, 2, 3, 255})}});
    }
    PackedList packed(5);
    packed.update(scene);
    EXPECT_EQ(packed.list.opaqueBatches().size(), 1);
}

TEST(DrawList, WhatDidNotMoveIsNotWrittenAgain) {
    const Scene scene;
    const std::vector<Sphere> balls = addVariedBalls(scene.root(), 10'000);
    PackedList packed(10'000);
    EXPECT_EQ(packed.update(scene), 10'000 * sizeof(detail::PointRecord));
    EXPECT_EQ(packed.update(scene), 0);
    scene.camera().setPosition({0.5, 0, -5});
    EXPECT_LE(packed.update(scene), detail::blockSize * sizeof(detail::PointRecord)) << "the camera's own block alone";
    balls[5000].setPosition({0, 0, 1});
    balls[5001].setColor({0, 1, 0});
    EXPECT_EQ(packed.update(scene), detail::blockSize * sizeof(detail::PointRecord));
}

TEST(DrawList, LeavesOutWhatIsHiddenOrOutOfView) {
    const Scene scene;
    const Group hidden = scene.root().add<Group>();
    hidden.add<Group>().add<Box>();
    hidden.setVisible(false);
    for (const glm::vec3 place : {glm::vec3(0, 0, 0), {50, 0, 0}, {0, -50, 0}, {0, 0, -50}}) {
        scene.root().add<Box>().setPosition(place);
    }
    PackedList packed(5);
    packed.update(scene);
    EXPECT_EQ(packed.list.shapeCount(), 1);
    hidden.setVisible(true);
    packed.update(scene);
    EXPECT_EQ(packed.list.shapeCount(), 2);
}

TEST(DrawList, IsTheSameOnOneThreadAsOnMany) {
    const Scene scene;
    addVariedBalls(scene.root(), 40'000);
    PackedList many(40'000);
    many.update(scene);
    const deuce::detail::ThreadLimit limit(1);
    PackedList one(40'000);
    one.update(scene);
    EXPECT_TRUE(one == many);
}

void editAtRandom(const Scene& scene, std::vector<Sphere>& balls) {
    const Sphere ball = balls[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, balls.size()))];
    if (!ball.alive()) return;
    switch (*rc::gen::resize(100, rc::gen::inRange(0, 9))) {
    case 0: return ball.setPosition({anyBetween(-6, 6), 0, anyBetween(-6, 6)});
    case 1: return ball.setScale({anyBetween(-2, 2), 1, 1});
    case 2: return ball.setColor({1, 0, 0, ball.color().a < 1 ? 1.0F : 0.5F});
    case 3: return ball.setMaterial({.specular = anyBetween(0, 1)});
    case 4: return ball.setVisible(!ball.visible());
    case 5: return ball.remove();
    case 6: return balls.push_back(ball.add<Sphere>({.radius = 0.1}));
    case 7: return ball.parent().rotateY(anyBetween(-20, 20));
    default: return scene.camera().pan(anyBetween(-10, 10));
    }
}

TEST(DrawList, AReparentedNodeIsPlacedByItsNewParent) {
    const Scene scene;
    const Group moved = scene.root().add<Group>();
    moved.setPosition({0, 0, 3});
    const std::vector<Sphere> balls = addVariedBalls(scene.root(), 20);
    PackedList packed(20);
    for (const int index : {19, 4, 18, 0}) {
        moved.addChild(balls[index]);
        packed.update(scene);
        for (int ball = 0; ball < 20; ++ball)
            EXPECT_TRUE(near(glm::vec3(packed.points[ball].sphere), balls[ball].worldPosition()));
    }
}

TEST(DrawList, AfterAnyEditsEqualsOneMadeAfresh) {
    EXPECT_TRUE(holds(8, [] {
        const Scene scene;
        std::vector<Sphere> balls = addVariedBalls(scene.root().add<Group>(), 2500);
        PackedList kept(2600);
        for (int frame = 0; frame < 40; ++frame) {
            editAtRandom(scene, balls);
            kept.update(scene);
            for (const auto& block : detail::stateOf(scene).store.blocks) block->changed = frame % 8 == 7;
            PackedList fresh(2600);
            fresh.update(scene);
            RC_ASSERT(kept == fresh);
        }
    }));
}

} // namespace
} // namespace deuce::test
