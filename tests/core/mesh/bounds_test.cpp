#include "support/expect.hpp"
#include "support/property.hpp"

#include <deuce/core.hpp>

namespace deuce::test::files {
namespace {

glm::vec3 anyPoint(double least, double most) {
    return {anyBetween(least, most), anyBetween(least, most), anyBetween(least, most)};
}

/// The most that a unit box's corners stray from the view's centre, as a share of the way to its edge.
float shareOfView(Camera3D camera, Node box, Size size) {
    float share = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 local = glm::vec3(corner % 2, corner / 2 % 2, corner >> 2) - 0.5F;
        const glm::vec2 pixel = camera.project(box.worldTransform() * glm::vec4(local, 1), size).value();
        const glm::vec2 off = pixel / glm::vec2(size.width, size.height) * 2.0F - 1.0F;
        share = std::max({share, std::abs(off.x), std::abs(off.y)});
    }
    return share;
}

TEST(WorldBounds, AreExactForATurnedAndStretchedSphere) {
    const Scene scene;
    const Sphere sphere = scene.root().add<Sphere>({.radius = 2});
    sphere.setPosition({10, 0, 0});
    sphere.setScale({3, 1, 1});
    sphere.rotateZ(45);
    const double reach = 2 * std::sqrt(5.0);
    EXPECT_TRUE(near(sphere.worldBounds().min, {10 - reach, -reach, -2}));
    EXPECT_TRUE(near(sphere.worldBounds().max, {10 + reach, reach, 2}));
}

TEST(WorldBounds, FollowATurnedMeshAndNotItsBox) {
    const Scene scene;
    const Mesh mesh = scene.root().add<Mesh>({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}});
    mesh.rotateZ(45);
    EXPECT_TRUE(near(mesh.worldBounds().max, {std::sqrt(0.5), std::sqrt(0.5), 0}));
}

TEST(WorldBounds, HoldHiddenDescendantsAndNoSibling) {
    const Scene scene;
    const Group group = scene.root().add<Group>();
    group.setPosition({1, 2, 3});
    EXPECT_TRUE(near(group.worldBounds().min, {1, 2, 3}));
    EXPECT_TRUE(near(group.worldBounds().max, {1, 2, 3}));
    EXPECT_EQ(group.triangleCount(), 0U);
    scene.root().add<Box>({100, 100, 100});
    group.add<Box>({2, 4, 6}).setVisible(false);
    group.add<Plane3D>({10, 1});
    EXPECT_TRUE(near(group.worldBounds().min, {-4, 0, 0}));
    EXPECT_TRUE(near(group.worldBounds().max, {6, 4, 6}));
    EXPECT_EQ(group.triangleCount(), 14U);
}

TEST(WorldBounds, WorkOnAChainTooDeepForRecursion) {
    constexpr int links = 100'000;
    const Scene scene;
    Node last = scene.root();
    for (int link = 0; link < links; ++link) {
        last = last.add<Box>({1, 1, 1});
        last.setPosition({1, 0, 0});
    }
    EXPECT_EQ(scene.root().worldBounds().max.x, links + 0.5F);
    EXPECT_EQ(scene.root().triangleCount(), 12U * links);
}

TEST(Frame, FitsAnyBoxInAnyViewWithoutTurning) {
    EXPECT_TRUE(holds(100, [] {
        const Scene scene;
        const Box box = scene.root().add<Box>({1, 1, 1});
        box.setPosition(anyPoint(-50, 50));
        box.setScale(anyPoint(1, 9));
        box.lookAt(anyPoint(-50, 50));
        const Group rig = scene.root().add<Group>();
        rig.setScale(glm::vec3(2));
        rig.lookAt(anyPoint(-1, 1));
        const auto camera = rig.add<Camera3D>({anyBetween(10, 70), *rc::gen::element(0.0, 1.0)});
        const Size size{static_cast<int>(anyBetween(300, 900)), static_cast<int>(anyBetween(500, 900))};
        camera.frame(box, size);
        RC_ASSERT(std::abs(shareOfView(camera, box, size) - 0.9F) < 1e-3F);
        RC_ASSERT((camera.rotation() == glm::quat(1, 0, 0, 0)));
    }));
}

TEST(Frame, KeepsTheNodeBetweenTheNearAndFarPlanes) {
    const Scene scene;
    scene.camera().setLens({.nearPlane = 50, .farPlane = 51});
    scene.camera().frame(scene.root().add<Sphere>({.radius = 2}));
    const float distance = -scene.camera().position().z;
    EXPECT_GT(distance - 2, 50);
    EXPECT_LT(distance + 2, scene.camera().lens().farPlane);
}

TEST(Frame, CentresAnEmptyNodeAndRefusesWhatItCannotDo) {
    const Scene scene;
    const Group empty = scene.root().add<Group>();
    empty.setPosition({3, 4, 5});
    scene.camera().frame(empty);
    EXPECT_EQ(scene.camera().project({3, 4, 5}, {100, 100}), glm::vec2(50, 50));

    const Scene other;
    EXPECT_TRUE(refuses([&] { scene.camera().frame(other.root()); }, {"another scene"}));
    EXPECT_TRUE(refuses([&] { scene.camera().frame(empty, {0, 1}); }, {"size"}));
    empty.setScale({0, 0, 0});
    EXPECT_TRUE(refuses([&] { empty.add<Camera3D>().frame(scene.root()); }, {"scale of 0"}));
}

} // namespace
} // namespace deuce::test::files
