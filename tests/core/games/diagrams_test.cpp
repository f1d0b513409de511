#include "core/games/overlays.hpp"

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

using Diagrams = OverlayTest;

TEST_F(Diagrams, AnArrowReachesFromItsOriginToItsVector) {
    const Arrow arrow = root.add<Arrow>({.width = 0.1});
    for (const glm::vec3 vector : {glm::vec3(3, 0, 0), {0, -2, 0}, {0, 5, 0}, {0, 0, -0.01}}) {
        arrow.setVector(vector);
        const Bounds bounds = arrow.worldBounds();
        const glm::vec3 along = glm::abs(glm::normalize(vector));
        EXPECT_TRUE(near(bounds.min * along, glm::min(vector, 0.0F)));
        EXPECT_TRUE(near(bounds.max * along, glm::max(vector, 0.0F)));
        EXPECT_EQ(arrow.vector(), vector);
    }
    arrow.setVector({});
    EXPECT_EQ(arrow.worldBounds().min, arrow.worldBounds().max);
    EXPECT_TRUE(refuses([&] { arrow.setVector({NAN, 0, 0}); }, {"setVector"}));
}

TEST_F(Diagrams, AnArrowsPointIsAtItsTip) {
    const Arrow arrow = root.add<Arrow>({.vector = {2, 0, 0}});
    const auto isHit = [&](glm::vec3 point) {
        return scene.pick(*scene.camera().project(point, {640, 480}), {640, 480}).has_value();
    };
    EXPECT_TRUE(isHit({1.65, 0.1, 0}));
    EXPECT_FALSE(isHit({1.98, 0.1, 0}) || isHit({1, 0.1, 0}));
    EXPECT_TRUE(arrow.is<Group>() && root.children().at(0).is<Arrow>());
}

TEST_F(Diagrams, ATrackingArrowShowsAWorldVectorAtItsNodeAndGoesWithIt) {
    const Sphere ball = root.add<Sphere>();
    const auto bounce = ball.attach(Bounce{.velocity = {1, 0, 0}, .spin = {0, 0, 9}});
    const Arrow arrow = ball.add<Arrow>();
    const Arrow apart = root.add<Arrow>();
    for (const Arrow one : {arrow, apart}) one.track(ball, [=] { return bounce.velocity(); });
    EXPECT_EQ(apart.vector(), glm::vec3(1, 0, 0));
    scene.advance(1s);
    EXPECT_TRUE(near(apart.position(), ball.position()));
    EXPECT_TRUE(near(apart.vector(), {1, -9.81, 0}));
    EXPECT_TRUE(near(glm::mat3(arrow.worldTransform()) * arrow.vector(), {1, -9.81, 0}));
    ball.remove();
    scene.advance(1s);
    EXPECT_FALSE(apart.alive());
}

TEST_F(Diagrams, AxesAndGridsHaveTheirSize) {
    EXPECT_TRUE(near(root.add<Axes>({.length = 2}).worldBounds().max, {2, 2, 2}));
    const Grid grid = root.add<Grid>({.width = 0.6, .height = 0.4, .spacing = 0.1, .alignment = Alignment::XY});
    EXPECT_EQ(grid.children().size(), 7 + 5);
    EXPECT_TRUE(near(grid.worldBounds().max, {0.3, 0.2, 0}));
    EXPECT_TRUE(near(root.add<Grid>().worldBounds().min, {-5, 0, -5}));
    EXPECT_TRUE(refuses([&] { root.add<Grid>({.spacing = 1e-9}); }, {"Grid", "cells", "1024"}));
    EXPECT_EQ(root.children().size(), 3);
}

TEST_F(Diagrams, AnImageKeepsItsProportionsAndItsCorner) {
    const Bitmap wide({4, 2}, std::vector<std::uint8_t>(32, 255));
    const Image image = root.add<Image>({.bitmap = wide, .anchor = TextAnchor::BottomRight, .size = {100, 0}});
    ASSERT_EQ(draw().images.size(), 1);
    EXPECT_EQ(draw().images[0].bitmap, wide);
    EXPECT_EQ(draw().quads[0].corner, glm::vec2(688, 540));
    EXPECT_EQ(draw().quads[0].size, glm::vec2(100, 50));
    image.setBitmap({});
    EXPECT_TRUE(draw().quads.empty());
}

TEST_F(Diagrams, AViewportSeesThroughItsCameraUntilThatIsRemoved) {
    const Camera3D above = root.add<Camera3D>();
    above.setPosition({0, 9, 0});
    root.add<Viewport>({.camera = above, .size = {200, 100}});
    EXPECT_EQ(draw().insets.at(0).view, detail::viewOf(above, {200, 100}));
    above.remove();
    EXPECT_TRUE(draw().insets.empty());
    EXPECT_TRUE(refuses([&] { root.add<Viewport>(); }, {"Viewport", "camera"}));
    const Scene other;
    EXPECT_TRUE(refuses([&] { root.add<Viewport>({.camera = other.camera()}); }, {"same scene"}));
}

TEST_F(Diagrams, AReferenceHeightKeepsTheLayoutAtAnySize) {
    root.add<Text>({.text = "Score", .background = red});
    root.add<Plot>();
    scene.setReferenceHeight(600);
    const glm::vec4 small = spread(draw().quads);
    const glm::vec4 large = spread(draw({2400, 1800}).quads);
    EXPECT_LT(glm::distance(large / 3, small), 2);
    EXPECT_TRUE(refuses([&] { scene.setReferenceHeight(-1); }, {"setReferenceHeight"}));
}

} // namespace
} // namespace deuce::test
