// The code of docs/behaviours.md, docs/shapes.md and docs/input.md.

#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

struct ManualFeatures : testing::Test {
    Scene scene;
    Group root = scene.root();
    Sphere ball = root.add<Sphere>("ball");
};

TEST_F(ManualFeatures, ALambdaIsABehaviour) {
    const auto spin = ball.attach([](Node node, const Tick& tick) { node.rotateY(90 * tick.dt); });
    scene.advance(1s);
    spin.detach();

    scene.advance(1s);
    EXPECT_TRUE(near(glm::vec3(ball.worldTransform()[2]), {1, 0, 0}));
}

TEST_F(ManualFeatures, ABallHopsThreeTimesAndGoes) {
    Tween hop;
    hop.moveTo({0, 2, 0}, 0.4s, Ease::OutQuad).moveTo({0, 0, 0}, 0.6s, Ease::OutBounce);
    ball.attach(hop.repeat(3).onDone([&] { ball.remove(); }));

    scene.advance(2.4s);
    EXPECT_EQ(ball.position().y, 2);
    scene.advance(0.6s);
    EXPECT_FALSE(ball.alive());
}

TEST_F(ManualFeatures, ACameraFollowsABallThatLeavesATrail) {
    scene.camera().attach(Follow{.target = ball, .offset = {0, 3, -8}, .lag = 0.5});
    ball.attach(Trail{.seconds = 3, .color = {1, 0, 0}});

    scene.advance(10s);
    EXPECT_TRUE(near(scene.camera().position(), {0, 3, -8}));
}

TEST_F(ManualFeatures, ShapesAreMadeFromPoints) {
    const Lathe cup = root.add<Lathe>({.profile = {{0, 0}, {0.6, 0}, {0.8, 1}, {0.7, 1}, {0.5, 0.1}, {0, 0.1}}});
    const Extrusion gable = root.add<Extrusion>({.outline = {{0, 0}, {3, 0}, {0, 1}}, .depth = 2});
    const Line3D arrow = root.add<Line3D>({.points = {{0, 0, 0}, {1, 1, 0}}, .width = 3});
    arrow.setPoints({{0, 0, 0}, {2, 1, 0}});

    EXPECT_TRUE(near(cup.worldBounds().max, {0.8, 1, 0.8}));
    EXPECT_EQ(gable.triangleCount(), 8);
    EXPECT_TRUE(near(arrow.worldBounds().max, {2, 1, 0}));
}

TEST_F(ManualFeatures, KeysArePostedByATest) {
    scene.onKey(Key::Space, "lift the ball", [&] { ball.setPosition({0, 1, 0}); });
    scene.post(KeyDown{Key::Space});
    scene.advance(0.1s);

    EXPECT_EQ(ball.position().y, 1);
}

TEST_F(ManualFeatures, ABallIsHoveredClickedAndDragged) {
    ball.onClick([](const Hit& hit) { hit.node.as<Shape>().setColor({1, 0, 0}); });
    ball.onHover([](const Hover& hover) { hover.node.setScale(glm::vec3(hover.over ? 1.1F : 1)); });
    ball.onDrag([](const Drag& drag) { drag.node.setWorldPosition(drag.node.worldPosition() + drag.delta); });

    const Size view{640, 480};
    scene.post(MouseDown{{320, 240}, view});
    scene.post(MouseUp{{320, 240}, view});
    scene.advance(0.1s);
    EXPECT_EQ(ball.color(), (Color{1, 0, 0}));
    EXPECT_EQ(ball.scale().x, 1.1F);
}

TEST_F(ManualFeatures, ABouncingBallIsPickedUpAndDropped) {
    root.add<Plane3D>({.width = 20, .height = 20, .alignment = Alignment::ZX}).attach(Collider{});
    ball.setPosition({0, 1.5, 0});
    scene.camera().setPosition({0, 1, -8});
    const auto bounce = ball.attach(Bounce{.restitution = 0.5});
    ball.onDrag([bounce](const Drag& drag) {
        bounce.hold();
        drag.node.setWorldPosition(drag.node.worldPosition() + drag.delta);
        if (drag.ended) bounce.release();
    });

    scene.advance(5s);
    const float atRest = ball.position().y;
    const Size view{640, 480};
    const glm::vec2 grabbed = scene.camera().project(ball.position(), view).value();
    const glm::vec2 lifted = grabbed - glm::vec2(0, 150);
    scene.post(MouseDown{grabbed, view});
    scene.post(MouseMove{lifted, view});
    scene.advance(2s);
    EXPECT_GT(ball.position().y, atRest + 1);
    scene.post(MouseUp{lifted, view});
    scene.advance(5s);
    EXPECT_NEAR(ball.position().y, atRest, 1e-4);
}

TEST_F(ManualFeatures, TextCountsTicks) {
    ball.add<Label>({.text = "Mars"});
    const Text clock = root.add<Text>({.anchor = TextAnchor::TopLeft, .size = 24});
    clock.attach([clock](Node, const Tick& tick) { clock.setText("tick " + std::to_string(tick.index)); });

    scene.advance(1s);
    EXPECT_EQ(clock.text(), "tick 60");
}

} // namespace
} // namespace deuce::test
