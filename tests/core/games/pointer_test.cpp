#include "support/expect.hpp"

#include <deuce/core.hpp>

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

struct Pointing : testing::Test {
    static constexpr Size size{640, 480};
    static constexpr glm::vec3 up{0, 1, 0};

    Pointing() {
        camera.setPosition({2, 6, -8});
        camera.lookAt({0, 0, 0});
    }
    void tick() { scene.advance(1.0s / 60); }
    [[nodiscard]] glm::vec2 pixelOf(glm::vec3 point) const { return camera.project(point, size).value(); }
    void drag(glm::vec2 from, glm::vec2 to) {
        scene.post(MouseDown{from, size});
        scene.post(MouseMove{(from + to) / 2.0F, size});
        scene.post(MouseUp{to, size});
        tick();
    }

    Scene scene;
    Camera3D camera = scene.camera();
    Group root = scene.root();
};

TEST_F(Pointing, ARayUndoesProjectUnderEitherLens) {
    for (const double height : {0.0, 12.0}) {
        camera.setLens({.orthographicHeight = height});
        const glm::vec3 point(1.5, 0, -2);
        const Camera3D::Ray ray = camera.ray(pixelOf(point), size);
        EXPECT_NEAR(glm::length(ray.direction), 1, 1e-6);
        EXPECT_TRUE(near(ray.onPlane({7, 0, 7}, up).value(), point, 1e-4));
        EXPECT_TRUE(near(ray.onPlane({}, {0, -1e-9, 0}).value(), point, 1e-4));
    }
}

TEST_F(Pointing, ARayMissesAPlaneThatIsBehindItOrParallel) {
    const Camera3D::Ray level{.origin = {0, 1, 0}, .direction = {0, 0, 1}};
    EXPECT_EQ(level.onPlane({}, up), std::nullopt);
    EXPECT_EQ(level.onPlane({0, 0, -1}, {0, 0, 1}), std::nullopt);
    EXPECT_TRUE(refuses([&] { (void)level.onPlane({}, {}); }, {"normal", "zero"}));
    EXPECT_TRUE(refuses([&] { (void)camera.ray({NAN, 0}, size); }, {"ray", "pixel"}));
    EXPECT_TRUE(refuses([&] { (void)camera.ray({}, {}); }, {"ray", "size"}));
}

TEST_F(Pointing, ThePointerIsEmptyUntilAnEventAndItsRayFollowsTheCamera) {
    scene.post(MouseMove{{320, 240}, size});
    EXPECT_FALSE(scene.pointer());
    tick();
    EXPECT_EQ(scene.pointer()->pixel, glm::vec2(320, 240));
    EXPECT_EQ(scene.pointer()->size, size);
    camera.lookAt({3, 0, 0});
    EXPECT_TRUE(near(scene.pointer()->ray.onPlane({}, up).value(), {3, 0, 0}, 1e-4));
}

TEST_F(Pointing, TheScenesHandlersHearEachEventInOrderWithNothingUnderThePointer) {
    std::vector<std::string> log;
    const auto note = [&](const std::string& what) {
        return [&, what](const Scene::Pointer& pointer) {
            log.push_back(what + std::to_string(static_cast<int>(pointer.pixel.x)) +
                          (pointer.button == MouseButton::Right ? " right" : "") +
                          (scene.isDown(MouseButton::Right) ? " held" : ""));
        };
    };
    scene.onMouseMove(note("move "));
    scene.onMouseDown(note("down "));
    scene.onMouseUp(note("up "));
    scene.post(MouseMove{{1, 0}, size});
    scene.post(MouseDown{{2, 0}, size, MouseButton::Right});
    scene.post(MouseMove{{3, 0}, size});
    scene.post(MouseUp{{4, 0}, size, MouseButton::Right});
    tick();
    EXPECT_THAT(log, ElementsAre("move 1", "down 2 right held", "move 3 right held", "up 4 right"));
    EXPECT_TRUE(refuses([&] { scene.onMouseUp({}); }, {"onMouseUp", "empty"}));
}

TEST_F(Pointing, AHandlerKeepsItsStateAndMayAddAnotherOrReplaceTheScene) {
    int latest = 0;
    scene.onMouseDown([&, count = 0](const Scene::Pointer&) mutable {
        scene.onMouseMove([](const Scene::Pointer&) {});
        latest = ++count;
        if (count == 3) scene = Scene();
    });
    for (int press = 0; press < 5; ++press) scene.post(MouseDown{{}, size});
    tick();
    EXPECT_EQ(latest, 3);
}

TEST_F(Pointing, SetWorldPositionUndoesAnyParent) {
    const Group parent = root.add<Group>();
    parent.setPosition({1, 2, 3});
    parent.rotateZ(40);
    parent.setScale({2, -3, 0.5});
    const Group child = parent.add<Group>();
    child.setWorldPosition({-4, 5, 6});
    EXPECT_TRUE(near(child.worldPosition(), {-4, 5, 6}));
    parent.setScale({1, 0, 1});
    EXPECT_TRUE(refuses([&] { child.setWorldPosition({}); }, {"setWorldPosition", "scale of 0"}));
}

TEST_F(Pointing, TheManualsDragFollowsThePointerUnderATurnedScaledParent) {
    const Group parent = root.add<Group>();
    parent.rotateY(150);
    parent.setScale({2, 0.5, 3});
    const Sphere ball = parent.add<Sphere>({.radius = 0.3});
    ball.onDrag([](const Drag& drag) { drag.node.setWorldPosition(drag.node.worldPosition() + drag.delta); });
    const glm::vec3 grabbed = scene.pick({320, 240}, size).value().point;
    drag({320, 240}, {420, 200});
    EXPECT_LT(glm::distance(pixelOf(grabbed + ball.worldPosition()), glm::vec2(420, 200)), 0.01);
}

TEST_F(Pointing, ADragKeepsToItsOwnPlaneAndWaitsAboveTheHorizon) {
    camera.setPosition({0, 2, -8});
    camera.lookAt({0, 0, 0});
    const Box puck = root.add<Box>();
    std::vector<Drag> level;
    std::vector<Drag> facing;
    puck.onDrag(up, [&](const Drag& drag) { level.push_back(drag); });
    root.onDrag([&](const Drag& drag) { facing.push_back(drag); });
    const glm::vec3 grabbed = scene.pick({320, 240}, size).value().point;
    const glm::vec3 goal = grabbed + glm::vec3(2, 0, 3);
    scene.post(MouseDown{{320, 240}, size});
    scene.post(MouseMove{pixelOf(goal), size});
    scene.post(MouseUp{{320, 0}, size});
    tick();
    ASSERT_EQ(level.size(), 3);
    EXPECT_TRUE(near(level[0].delta, {2, 0, 3}, 1e-4));
    EXPECT_EQ(level[1].delta, glm::vec3(0));
    EXPECT_TRUE(level[2].ended && near(level[2].point, goal, 1e-4));
    EXPECT_GT(facing.at(2).point.y, 2);
    EXPECT_TRUE(refuses([&] { puck.onDrag({}, [](const Drag&) {}); }, {"onDrag", "normal"}));
}

TEST_F(Pointing, AnOrthographicOrbitReachesTheWholeFloor) {
    camera.setPosition({0, 3, -5});
    camera.setLens({.orthographicHeight = 30});
    const Plane3D floor = root.add<Plane3D>({.width = 20, .height = 20, .alignment = Alignment::ZX});
    const auto orbit = camera.attach(Orbit{.spin = 50});
    for (int second = 0; second < 4; ++second) {
        for (const glm::vec3 corner : {glm::vec3(-9.9, 0, -9.9), {9.9, 0, -9.9}, {-9.9, 0, 9.9}, {9.9, 0, 9.9}}) {
            EXPECT_EQ(scene.pick(pixelOf(corner), size).value().node, floor);
            EXPECT_TRUE(near(camera.ray(pixelOf(corner), size).onPlane({}, up).value(), corner, 2e-3));
        }
        scene.advance(1s);
    }
    EXPECT_NEAR(glm::length(camera.position()), std::sqrt(34), 1e-3);
    orbit.detach();
    EXPECT_EQ(camera.project(2.0F * camera.position(), size), std::nullopt);
}

TEST_F(Pointing, FrameMakesAnOrbitGoRoundTheFramedNode) {
    const Box box = root.add<Box>();
    box.setPosition({30, 5, 10});
    const auto orbit = camera.attach(Orbit{.spin = 90});
    camera.frame(box);
    const float distance = glm::distance(camera.position(), box.position());
    scene.advance(1s);
    EXPECT_TRUE(near(orbit->target, box.position()));
    EXPECT_NEAR(glm::distance(camera.position(), box.position()), distance, 1e-3);
    EXPECT_LT(glm::distance(pixelOf(box.position()), glm::vec2(320, 240)), 0.1);
}

} // namespace
} // namespace deuce::test
