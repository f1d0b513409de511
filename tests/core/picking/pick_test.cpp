#include "support/expect.hpp"
#include "support/property.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

struct Picking : testing::Test {
    static constexpr Size size{640, 480};

    [[nodiscard]] std::optional<Hit> toward(glm::vec3 point, glm::vec2 aside = {}) const {
        return scene.pick(scene.camera().project(point, size).value() + aside, size);
    }
    [[nodiscard]] Node nodeToward(glm::vec3 point, glm::vec2 aside = {}) const {
        return toward(point, aside).value_or(Hit{}).node;
    }

    Scene scene;
    Group root = scene.root();
};

/// Its left half is clear.
Bitmap halfClear() { return {{2, 1}, std::array<std::uint8_t, 8>{0, 0, 0, 0, 255, 255, 255, 255}}; }

TEST_F(Picking, GivesNodePointNormalAndUv) {
    const Plane3D wall = root.add<Plane3D>({4, 2});
    const Hit hit = toward({1, 0.5, 0}).value();
    EXPECT_EQ(hit.node, wall);
    EXPECT_TRUE(near(hit.point, {1, 0.5, 0}));
    EXPECT_TRUE(near(hit.normal, {0, 0, -1}));
    EXPECT_TRUE(near({hit.uv, 0}, {0.75, 0.25, 0}));
    EXPECT_FALSE(toward({2.01, 0, 0}));
}

TEST_F(Picking, ASmallBoxInFrontOfALargeOneIsPickedUntilItsParentIsHidden) {
    const Box large = root.add<Box>();
    large.setScale(glm::vec3(10));
    large.setPosition({0, 0, 6});
    const Group parent = root.add<Group>();
    const Box small = parent.add<Box>();
    small.setScale(glm::vec3(0.1F));
    EXPECT_EQ(nodeToward({}), small);
    parent.setVisible(false);
    EXPECT_EQ(nodeToward({}), large);
    large.remove();
    EXPECT_FALSE(toward({}));
}

TEST_F(Picking, ATrueSphereIsExactToItsOutline) {
    root.add<Sphere>({.radius = 3});
    scene.camera().setLens({.fieldOfView = 90});
    // From 5 away, the sight line touches it at (2.4, 0, -1.8).
    EXPECT_TRUE(toward({2.4, 0, -1.8}, {-0.01, 0}));
    EXPECT_FALSE(toward({2.4, 0, -1.8}, {0.01, 0}));
    EXPECT_TRUE(near({toward({}).value().uv, 0}, {0.75, 0.5, 0}));
}

TEST_F(Picking, AFineMeshAgreesWithTheTrueSphereUnderAnyTransform) {
    const Group parent = root.add<Group>();
    const Sphere exact = parent.add<Sphere>();
    const Sphere mesh = parent.add<Sphere>({.segmentsW = 256});
    EXPECT_TRUE(holds(100, [&] {
        parent.setScale({anyBetween(0.5, 2), anyBetween(0.5, 2), anyBetween(0, 1) < 0.5 ? -1 : 1});
        parent.rotateY(anyBetween(0, 360));
        parent.rotateX(anyBetween(0, 360));
        const glm::vec3 aim(anyBetween(-0.3, 0.3), anyBetween(-0.3, 0.3), 0);
        const auto hitOn = [&](Node shown, Node hidden) {
            shown.setVisible(true);
            hidden.setVisible(false);
            return toward(aim).value();
        };
        const Hit wanted = hitOn(exact, mesh);
        const Hit hit = hitOn(mesh, exact);
        RC_ASSERT(glm::distance(hit.point, wanted.point) < 2e-3);
        RC_ASSERT(glm::distance(hit.normal, wanted.normal) < 5e-3);
        RC_ASSERT(std::abs(hit.uv.y - wanted.uv.y) < 5e-3);
        RC_ASSERT(glm::dot(hit.normal, scene.camera().position() - hit.point) > 0);
    }));
}

TEST_F(Picking, TheNearestOfThousandsIsFoundJustAfterTheyMove) {
    const Group crowd = root.add<Group>();
    for (int place = 0; place < 3000; ++place) crowd.add<Sphere>({0.4}).setPosition({0, 0, place * 7 % 3000});
    EXPECT_EQ(nodeToward({}), crowd.children().front());
    crowd.setPosition({0, 0, -12});
    EXPECT_EQ(nodeToward({}).position().z, 8);
}

TEST_F(Picking, ABackIsHitOnlyWhereItIsDrawn) {
    const Sphere room = root.add<Sphere>({.radius = 10});
    const Plane3D wall = root.add<Plane3D>();
    wall.rotateY(180);
    EXPECT_FALSE(toward({}));
    room.setMaterial({.twoSided = true});
    EXPECT_TRUE(near(toward({}).value().point, {0, 0, 10}));
    wall.setMaterial({.back = BackFace{}});
    EXPECT_EQ(nodeToward({}), wall);
    EXPECT_TRUE(near(toward({}).value().normal, {0, 0, -1}));
}

TEST_F(Picking, ClearTexelsLetThePickThrough) {
    const Plane3D card = root.add<Plane3D>({.material = {.bitmap = halfClear()}});
    const Box behind = root.add<Box>({4, 4, 1});
    behind.setPosition({0, 0, 2});
    EXPECT_EQ(nodeToward({-0.2, 0, 0}), behind);
    EXPECT_EQ(nodeToward({0.2, 0, 0}), card);
    card.setMaterial({.bitmap = halfClear(), .offset = {-0.5, 0}});
    EXPECT_EQ(nodeToward({-0.2, 0, 0}), card);
    card.setMaterial({.color = {1, 1, 1, 0.3F}, .alphaCutoff = 0.5});
    EXPECT_EQ(nodeToward({}), behind);
}

TEST_F(Picking, ASpriteIsHitFromAnySide) {
    const Sprite sprite = root.add<Sprite>({2, 1});
    sprite.rotateZ(90);
    scene.camera().setPosition({5, 0, 0});
    scene.camera().lookAt({});
    EXPECT_TRUE(near({toward({0, 0.4, 0.9}).value().uv, 0}, {0.95, 0.1, 0}));
    EXPECT_FALSE(toward({0, 0.6, 0}));
}

TEST_F(Picking, ALineIsAsWideAsItIsDrawnEvenWhereItPassesTheCamera) {
    const Line3D line = root.add<Line3D>({.points = {{0, -1, -50}, {0, -1, 500}}, .width = 10});
    for (const float z : {0.0F, 100.0F}) {
        EXPECT_TRUE(near(toward({0, -1, z}, {4.9, 0}).value().point, {0, -1, z}, 0.05 + 1e-2 * z));
        EXPECT_FALSE(toward({0, -1, z}, {5.1, 0}));
    }
    line.setPoints({{0, 0, 0}, {0.001, 0, 0}});
    EXPECT_EQ(nodeToward({}, {0, 4}), line);
}

TEST_F(Picking, AShapeScaledFlatIsStillHit) {
    const Sphere disc = root.add<Sphere>();
    disc.setScale({1, 1, 0});
    EXPECT_TRUE(near(toward({0.5, 0.1, 0}).value().normal, {0, 0, -1}));
    disc.setScale({0, 0, 0});
    EXPECT_FALSE(toward({}));
}

TEST_F(Picking, FollowsTheLens) {
    const Box box = root.add<Box>();
    box.setPosition({3, 0, 100});
    scene.camera().setLens({.orthographicHeight = 10});
    EXPECT_TRUE(near(scene.pick({320 + 3 * 48, 240}, size).value().point, {3, 0, 99.5}));
    scene.camera().setLens({.farPlane = 50});
    EXPECT_FALSE(toward(box.position()));
    scene.camera().setLens({.nearPlane = 200});
    EXPECT_FALSE(toward(box.position()));
}

TEST_F(Picking, NothingIsOutsideTheViewAndBadInputIsRefused) {
    root.add<Plane3D>({100, 100});
    EXPECT_FALSE(scene.pick({-1, 10}, size));
    EXPECT_TRUE(refuses([&] { return scene.pick({NAN, 0}, size); }, {"pick", "pixel"}));
    EXPECT_TRUE(refuses([&] { return scene.pick({}, {0, 0}); }, {"size", "0x0"}));
}

} // namespace
} // namespace deuce::test
