#include "app/window/desktop/desktop_window.hpp"
#include "support/expect.hpp"
#include "tennis_court/scene.hpp"
#include "window/desktop/desktop.hpp"

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

using Windows = OnDesktop;
using RunInAWindow = OnDesktop;

TEST_F(Windows, ShowTheSamePictureAsAnOffscreenAtEverySize) {
    Scene scene = tennisCourt();
    Window window({200, 100});
    const std::string id = idOf();
    const Bitmap small = Offscreen({200, 100}).capture(scene);
    EXPECT_TRUE(runUntil(window, scene, [&] { return screenshot(id) == small; }));
    xdotool({"windowsize", id, "151", "203"});
    const Bitmap tall = Offscreen({151, 203}).capture(scene);
    EXPECT_TRUE(runUntil(window, scene, [&] { return screenshot(id) == tall; }));
    EXPECT_EQ(window.size(), (Size{151, 203}));
}

TEST_F(Windows, GreyIs128AsBackgroundColourAndBitmap) {
    Scene scene;
    const Color grey{0.5, 0.5, 0.5};
    const Bitmap texel({1, 1}, std::array<std::uint8_t, 4>{128, 128, 128, 255});
    scene.setBackground(grey);
    scene.root().add<Plane3D>({.width = 1, .height = 1, .material = {.color = grey, .lit = false}});
    scene.root()
        .add<Plane3D>({.width = 1, .height = 1, .material = {texel, {1, 1, 1}, false}})
        .setPosition({0, 1.5, 0});
    Window window({64, 48});
    const std::string id = idOf();
    ASSERT_TRUE(runUntil(window, scene, [&] { return screenshot(id).pixel(0, 0).r != 0; }));
    const Bitmap shown = screenshot(id);
    for (const int y : {6, 24, 44}) EXPECT_TRUE(near(shown.pixel(32, y), glm::dvec3(128), 1.8)) << y;
}

TEST_F(Windows, ThePictureFillsAFramebufferTwiceTheirSizeAndSurvivesOneOfNoSize) {
    Scene scene = tennisCourt();
    detail::DesktopWindow window({1280, 960}, {.samples = 1});
    const std::string id = idOf();
    window.poll(scene);
    window.input.metrics = {};
    xdotool({"mousemove", "--window", id, "9", "9", "click", "1"});
    scene.advance(std::chrono::duration<double>(window.poll(scene)) + 0.1s);
    window.draw(scene);

    window.input.metrics = {.window = {640, 480}, .framebuffer = {1280, 960}, .pixelRatio = 2};
    window.draw(scene);
    const Bitmap whole = Offscreen({1280, 960}, {.samples = 1}).capture(scene);
    EXPECT_TRUE(eventually([&] { return screenshot(id) == whole; }));
}

TEST_F(Windows, DrawAgainAfterBeingMinimised) {
    const ChildProcess manager({"openbox", "--sm-disable"});
    ASSERT_TRUE(eventually([] { return execute({"xdotool", "get_num_desktops"}).exitCode == 0; }));
    Scene scene;
    Window window({64, 48});
    const std::string id = idOf();
    xdotool({"windowminimize", "--sync", id});
    const auto minimised = scene.time();
    EXPECT_TRUE(runUntil(window, scene, [&] { return scene.time() > minimised + 0.2s; }));
    scene.setBackground({0, 0, 1});
    xdotool({"windowactivate", "--sync", id});
    EXPECT_TRUE(runUntil(window, scene, [&] { return screenshot(id).pixel(9, 9) == glm::u8vec4(0, 0, 255, 255); }));
}

TEST_F(Windows, CatchUpAQuarterOfASecondAfterAStall) {
    detail::Pacer pacer;
    EXPECT_EQ(pacer.take(100, 60), 0);
    EXPECT_EQ(pacer.take(105, 60), 0.25);
    EXPECT_EQ(pacer.take(105.125, 60), 0.125);

    Scene scene;
    Window window({64, 48});
    window.poll(scene);
    std::this_thread::sleep_for(300ms);
    EXPECT_EQ(window.poll(scene), 0.25s);
}

TEST_F(Windows, BlendMotionButNeverDrawAJumpPartOfTheWay) {
    Scene scene;
    const Box::Options black{1, 1, 1, {.color = {}, .lit = false}};
    const Box moved = scene.root().add<Box>(black);
    const Box sent = scene.root().add<Box>(black);
    moved.setPosition({0, 1.5, 0});
    moved.attach([](Node self, const Tick&) { self.setPosition({5, 1.5, 0}); });
    scene.onKey(Key::Space, [&] {
        sent.setPosition({5, 0, 0});
        scene.root().add<Box>(black).setPosition({5, -1.5, 0});
    });
    Window window({300, 100});
    const std::string id = idOf();
    scene.post(KeyDown{Key::Space});
    scene.advance(1.5s / 60);
    const auto isBlackAt = [&](glm::vec3 point) {
        const glm::ivec2 pixel = scene.camera().project(point, window.size()).value();
        return screenshot(id).pixel(pixel.x, pixel.y).r == 0;
    };
    ASSERT_TRUE(eventually([&] {
        window.draw(scene);
        return !isBlackAt({-5, 0, 0});
    }));
    EXPECT_TRUE(isBlackAt({2.5, 1.5, 0}) && !isBlackAt({5, 1.5, 0}));
    EXPECT_TRUE(isBlackAt({5, 0, 0}) && !isBlackAt({2.5, 0, 0}));
    EXPECT_TRUE(isBlackAt({5, -1.5, 0}) && !isBlackAt({2.5, -1.5, 0}));
}

TEST_F(Windows, RefuseBadSizesAndAMovedFromOneSaysSo) {
    EXPECT_TRUE(refuses([] { Window({0, 10}); }, {"Window", "0x10"}));
    EXPECT_TRUE(refuses([] { Window({100000, 10}); }, {"100000x10", "limit"}));
    EXPECT_TRUE(refuses([] { Window({10, 10}, {.samples = 0}); }, {"samples"}));
    std::vector<Window> windows;
    windows.emplace_back(Size{10, 10});
    const Window taken = std::move(windows[0]);
    EXPECT_TRUE(taken.isOpen());
    EXPECT_TRUE(refuses<StaleHandle>([&] { windows[0].draw(Scene()); }, {"moved"}));
}

TEST_F(RunInAWindow, TheTennisCourtAnswersRealKeysAndClosesOnEscape) {
    ChildProcess program({tennisCourtProgram, "--size", "200x100"});
    const std::string id = idOf("Tennis court");
    Scene scene = tennisCourt();
    Offscreen offscreen({200, 100});
    const Bitmap atRest = offscreen.capture(scene);
    ASSERT_TRUE(eventually([&] { return screenshot(id) == atRest; }));
    xdotool({"windowfocus", "--sync", id, "key", "Control_L"});
    EXPECT_TRUE(eventually([&] { return screenshot(id) != atRest; }));

    xdotool({"key", "Prior", "Prior", "Prior", "Next"});
    for (const Key key : {Key::Control, Key::PageUp, Key::PageUp}) {
        scene.post(KeyDown{key});
        scene.post(KeyUp{key});
    }
    scene.advance(5s);
    const Bitmap nearer = offscreen.capture(scene);
    EXPECT_TRUE(eventually([&] { return screenshot(id) == nearer; }));
    xdotool({"key", "Escape"});
    EXPECT_EQ(program.wait().exitCode, 0);
    EXPECT_THAT(filesHere(), testing::IsEmpty());
}

TEST_F(RunInAWindow, PressesKeysOnTimeAndStopsAfterItsSeconds) {
    double pressedAt = 0;
    const auto listening = [&] {
        Scene scene;
        scene.onKey(Key::K, [&, root = scene.root()] { pressedAt = root.scene().time().count(); });
        return scene;
    };
    EXPECT_EQ(runWith(listening, {"--press", "K@0.1", "--seconds", "0.2"}).exitCode, 0);
    EXPECT_DOUBLE_EQ(pressedAt, 7.0 / 60);
}

TEST_F(RunInAWindow, OpensADroppedFileAndKeepsItsSceneIfThatFails) {
    Words opened;
    const auto viewer = [&](std::span<const std::string> files) {
        opened.push_back(files.front());
        if (files.front() == "/broken") throw FileError("it is broken");
        Scene scene;
        scene.root().attach([&, dropped = std::size_t{0}, own = opened.size()](Node, const Tick&) mutable {
            if (std::exchange(dropped, opened.size()) == opened.size()) return;
            if (own == 3) {
                xdotool({"windowfocus", "--sync", idOf("demo"), "key", "Escape"});
            } else {
                dropOn(std::stoul(idOf("demo")), dropped == 1 ? "file:///broken" : "file:///a%20b.obj");
            }
        });
        return scene;
    };
    const Outcome outcome = runWith(viewer, {"first", "--seconds", "30"}, {.size = {64, 48}, .reopenOnDrop = true});
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_EQ(outcome.err, "demo: it is broken\n");
    EXPECT_THAT(opened, testing::ElementsAre("first", "/broken", "/a b.obj"));
}

TEST_F(RunInAWindow, ADisplayWithoutOpenGl33IsAnError) {
    const Outcome outcome =
        execute({"env", "__GLX_VENDOR_LIBRARY_NAME=mesa", "MESA_GL_VERSION_OVERRIDE=2.1", tennisCourtProgram});
    EXPECT_TRUE(failsWith(outcome, {"OpenGL 3.3"}));
}

} // namespace
} // namespace deuce::test
