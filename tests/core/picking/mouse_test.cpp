#include "scene/node_access.hpp"
#include "support/expect.hpp"

#include <deuce/core.hpp>

namespace deuce::test {
namespace {

using Log = std::vector<std::string>;

struct Mouse : testing::Test {
    static constexpr Size size{640, 480};
    static constexpr glm::vec2 middle{320, 240};
    static constexpr glm::vec2 corner{5, 5};

    void tick() { scene.advance(std::chrono::duration<double>(1.0 / 60)); }
    void dragAcross(glm::vec2 from, glm::vec2 by, MouseButton button = MouseButton::Left) {
        scene.post(MouseDown{from, size, button});
        scene.post(MouseMove{from + by / 2.0F, size});
        scene.post(MouseUp{from + by, size, button});
        tick();
    }
    void click(glm::vec2 pixel) { dragAcross(pixel, {}); }
    void logClicks(Node node) {
        node.onClick([this, name = node.name()](const Hit& hit) { log.push_back(name + ":" + hit.node.name()); });
    }

    Scene scene;
    Camera3D camera = scene.camera();
    Group group = scene.root().add<Group>("group");
    Sphere ball = group.add<Sphere>("ball");
    Log log;
};

TEST_F(Mouse, AClickBubblesFromTheShapeToItsParents) {
    logClicks(group);
    logClicks(ball);
    click(corner);
    click(middle);
    EXPECT_EQ(log, (Log{"ball:ball", "group:ball"}));
}

TEST_F(Mouse, ABallIsClickedWhereTheFramebufferIsTwiceTheWindow) {
    ball.setPosition({2, 1, 0});
    ball.setRadius(0.1);
    logClicks(ball);
    const glm::vec2 inFramebuffer = *camera.project(ball.position(), {1280, 960});
    click(inFramebuffer / 2.0F);
    scene.post(MouseDown{inFramebuffer, {1280, 960}});
    scene.post(MouseUp{inFramebuffer, {1280, 960}});
    tick();
    EXPECT_EQ(log.size(), 2);
}

TEST_F(Mouse, ADragOrAnotherButtonIsNoClickButAMovingBallIs) {
    logClicks(ball);
    dragAcross(middle, {20, 0});
    dragAcross(middle, {}, MouseButton::Right);
    scene.post(MouseUp{middle, size});
    scene.post(MouseDown{middle, size});
    tick();
    EXPECT_TRUE(log.empty());
    ball.setPosition({50, 0, 0});
    scene.post(MouseUp{middle + 2.0F, size});
    tick();
    EXPECT_EQ(log.size(), 1);
}

TEST_F(Mouse, HoverComesAndGoesWithThePointerAndWithTheShape) {
    group.onHover([this](const Hover& hover) { log.push_back((hover.over ? "+" : "-") + hover.node.name()); });
    for (const glm::vec2 pixel : {corner, middle, middle + 1.0F, corner, middle}) scene.post(MouseMove{pixel, size});
    tick();
    tick();
    EXPECT_EQ(log, (Log{"+ball", "-ball", "+ball"}));
    ball.setPosition({50, 0, 0});
    tick();
    EXPECT_EQ(log.back(), "-ball");
}

TEST_F(Mouse, ADraggedPointStaysUnderThePointer) {
    group.onDrag([this](const Drag& drag) { group.setPosition(group.position() + drag.delta); });
    dragAcross(middle, {250, -100});
    scene.post(MouseMove{corner, size});
    tick();
    EXPECT_LT(glm::distance(*camera.project(group.position() + glm::vec3(0, 0, -1), size), {570, 140}), 1e-3);
    EXPECT_NEAR(group.position().z, 0, 1e-6);
}

TEST_F(Mouse, AHandlerMayRemoveItsNodeWhichEndsTheEventAndFreesTheHandler) {
    auto held = std::make_shared<int>();
    const std::weak_ptr<int> watch = held;
    ball.onClick([held = std::move(held)](const Hit& hit) { hit.node.remove(); });
    logClicks(group);
    group.onHover([](const Hover& hover) { EXPECT_TRUE(hover.node.alive()); });
    click(middle);
    click(corner);
    EXPECT_TRUE(log.empty());
    EXPECT_TRUE(watch.expired());
}

TEST_F(Mouse, AHandlerMayAddHandlersOrReplaceTheScene) {
    ball.onClick([this](const Hit&) { logClicks(ball); });
    click(middle);
    EXPECT_TRUE(log.empty());
    click(middle);
    EXPECT_EQ(log.size(), 1);
    ball.onHover([this](const Hover&) { scene = Scene(); });
    dragAcross(middle + 1.0F, {9, 9});
    EXPECT_FALSE(ball.alive());
}

TEST_F(Mouse, NothingIsPickedWhileNobodyListens) {
    camera.attach(Orbit{});
    dragAcross(middle, {20, 0});
    EXPECT_EQ(detail::resolve(ball, "test").block.boundsVersion, 0);
}

TEST_F(Mouse, BadEventsAndEmptyHandlersAreRefused) {
    EXPECT_TRUE(refuses([&] { scene.post(MouseMove{middle}); }, {"size", "0x0"}));
    EXPECT_TRUE(refuses([&] { scene.post(MouseDown{{NAN, 0}, size}); }, {"pixel"}));
    EXPECT_TRUE(refuses([&] { scene.post(MouseWheel{NAN}); }, {"wheel"}));
    EXPECT_TRUE(refuses([&] { ball.onClick({}); }, {"onClick", "/group/ball", "empty"}));
    EXPECT_TRUE(refuses([&] { ball.attach(Orbit{}); }, {"Orbit", "Camera3D"}));
}

TEST_F(Mouse, OrbitTurnsTheSceneWithTheDragAndStopsShortOfThePole) {
    camera.attach(Orbit{});
    dragAcross(middle, {180, 0});
    EXPECT_TRUE(near(camera.position(), {-5, 0, 0}));
    dragAcross(middle, {0, 5000});
    EXPECT_NEAR(camera.position().y, 5 * std::sin(glm::radians(89.0)), 1e-5);
    EXPECT_LT(glm::distance(*camera.project({}, size), middle), 0.01);
}

TEST_F(Mouse, OrbitPansSoThatTheTargetFollowsThePointer) {
    camera.attach(Orbit{});
    dragAcross(middle, {100, 40}, MouseButton::Right);
    EXPECT_LT(glm::distance(*camera.project({}, size), {420, 280}), 0.01);
}

TEST_F(Mouse, OrbitZoomsWithinItsLimitsOrChangesAnOrthographicLens) {
    camera.attach(Orbit{.minDistance = 2, .maxDistance = 9});
    for (const auto& [steps, distance] : {std::pair{1.0, 4.4}, {1e9, 2.0}, {-1e9, 9.0}}) {
        scene.post(MouseWheel{steps});
        tick();
        EXPECT_TRUE(near(camera.position(), {0, 0, -distance}));
    }
    camera.setLens({.orthographicHeight = 10});
    scene.post(MouseWheel{1});
    tick();
    EXPECT_NEAR(camera.lens().orthographicHeight, 8.8, 1e-9);
}

TEST_F(Mouse, OrbitYieldsToANodeThatIsDragged) {
    camera.attach(Orbit{});
    group.onDrag([](const Drag&) {});
    dragAcross(middle, {180, 0});
    EXPECT_TRUE(near(camera.position(), {0, 0, -5}));
    dragAcross(corner, {180, 0});
    EXPECT_TRUE(near(camera.position(), {-5, 0, 0}));
}

TEST_F(Mouse, OrbitSpinsByItselfAtASteadyDistance) {
    camera.attach(Orbit{.spin = 90});
    scene.advance(std::chrono::seconds(101));
    EXPECT_TRUE(near(camera.position(), {-5, 0, 0}, 1e-3));
}

TEST_F(Mouse, ADragEndsWithOneLastCallButAClickIsNoDrag) {
    std::vector<Drag> steps;
    group.onDrag([&](const Drag& drag) { steps.push_back(drag); });
    scene.post(MouseDown{middle, size});
    scene.post(MouseUp{middle, size});
    tick();
    EXPECT_TRUE(steps.empty());

    dragAcross(middle, {100, 0});
    ASSERT_GE(steps.size(), 2);
    const Drag last = steps.back();
    steps.pop_back();
    EXPECT_TRUE(last.ended);
    EXPECT_EQ(last.delta, glm::vec3(0));
    EXPECT_EQ(last.point, steps.back().point);
    for (const Drag& step : steps) EXPECT_FALSE(step.ended);
}

} // namespace
} // namespace deuce::test
