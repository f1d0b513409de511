#include "app/window/desktop/desktop_window.hpp"
#include "app/window/desktop/glfw_keys.hpp"
#include "support/sample_files.hpp"
#include "systems/input/keyboard.hpp"
#include "window/desktop/desktop.hpp"

#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// A small window whose scene notes each key that it hears.
class Keys : public OnDesktop {
protected:
    void open() {
        for (int code = 0; code < detail::keyCount; ++code) {
            const auto key = static_cast<Key>(code);
            scene.onKey(key, [this, key] { heard.push_back(detail::keyName(key)); });
        }
        window.emplace(Size{64, 48});
        xdotool({"windowfocus", "--sync", idOf()});
    }
    bool until(const std::function<bool()>& done) { return runUntil(*window, scene, done); }
    /// Does it with xdotool, and waits until the scene has heard all of it.
    void type(Words words) {
        words.insert(words.end(), {"key", "End"});
        xdotool(words);
        ASSERT_TRUE(until([&] { return !heard.empty() && heard.back() == "End"; }));
        heard.pop_back();
    }

    Scene scene;
    std::optional<Window> window;
    Words heard;
    files::Warnings warnings;
};

using Mouse = OnDesktop;

TEST_F(Keys, EachPressBetweenTwoTicksFiresOnce) {
    open();
    type({"key", "a", "a", "Prior", "Control_L", "Super_L", "7", "KP_Add", "comma", "space"});
    EXPECT_THAT(heard, ElementsAre("A", "A", "PageUp", "Control", "Control", "7", "Plus", "Comma", "Space"));
    EXPECT_FALSE(scene.isDown(Key::A));
}

TEST_F(Keys, TheDesktopsOwnRepeatIsNoNewPress) {
    int repeats = 0;
    scene.onKeyRepeat(Key::B, [&] { ++repeats; });
    open();
    xdotool({"keydown", "b"});
    ASSERT_TRUE(until([&] { return repeats > 12; }));
    type({"keyup", "b"});
    EXPECT_THAT(heard, ElementsAre("B"));
}

TEST_F(Keys, AKeyHeldAsFocusIsLostCountsAsUp) {
    const Window other({32, 32}, {.title = "Other"});
    open();
    xdotool({"keydown", "Left"});
    ASSERT_TRUE(until([&] { return scene.isDown(Key::Left); }));
    xdotool({"mousemove", "600", "600", "windowfocus", "--sync", idOf("Other"), "keyup", "Left"});
    EXPECT_TRUE(until([&] { return !scene.isDown(Key::Left); }));
}

TEST_F(Keys, AModifierIsDownWhileEitherSideIs) {
    open();
    // By X key code: left Shift, and right Shift.
    type({"keydown", "50", "keydown", "62", "keyup", "50"});
    EXPECT_TRUE(scene.isDown(Key::Shift));
    type({"keyup", "62"});
    EXPECT_FALSE(scene.isDown(Key::Shift));
}

TEST_F(Keys, AreNamedByTheirLabelOnAFrenchKeyboard) {
    xdotool({"key", "End"}); // The layout belongs to the keyboard that was used last.
    ASSERT_EQ(execute({"setxkbmap", "fr"}).exitCode, 0);
    open();
    type({"key", "24", "25", "47", "13"}); // Where a US keyboard has Q, W, ; and 4.
    EXPECT_THAT(heard, ElementsAre("A", "Z", "M", "4"));
}

TEST(KeyLabels, ThatAreNotLatinGiveWayToTheUsPosition) {
    EXPECT_EQ(detail::keyFromGlfw(GLFW_KEY_W, "ц"), Key::W);
    EXPECT_EQ(detail::keyFromGlfw(GLFW_KEY_SEMICOLON, "ö"), Key::Semicolon);
    EXPECT_EQ(detail::keyFromGlfw(GLFW_KEY_RIGHT_BRACKET, "+"), Key::Plus);
    EXPECT_EQ(detail::keyFromGlfw(GLFW_KEY_RIGHT_BRACKET, "]"), Key::RightBracket);
    EXPECT_EQ(detail::keyFromGlfw(GLFW_KEY_CAPS_LOCK, ""), std::nullopt);
    EXPECT_EQ(detail::keyFromGlfw(GLFW_KEY_UNKNOWN, ""), std::nullopt);
}

TEST_F(Keys, PauseStopsTimeAndStepRunsOneTick) {
    open();
    const Bitmap plain = Offscreen({64, 48}).capture(scene);
    xdotool({"key", "F5"});
    ASSERT_TRUE(until([&] { return screenshot(idOf()) != plain; })) << "it does not say that it is paused";
    const auto paused = scene.time();
    std::this_thread::sleep_for(50ms);
    EXPECT_EQ(window->poll(scene), 0s);
    xdotool({"key", "F6"});
    ASSERT_TRUE(until([&] { return scene.time() > paused; }));
    EXPECT_NEAR((scene.time() - paused).count(), 1.0 / 60, 1e-9);
    xdotool({"key", "F5"});
    EXPECT_TRUE(until([&] { return scene.time() > paused + 0.1s && screenshot(idOf()) == plain; }));
    xdotool({"key", "F3"});
    EXPECT_TRUE(until([&] { return screenshot(idOf()) != plain; })) << "the frame time does not show";
}

TEST_F(Mouse, AClickPicksTheBallWhereTheFramebufferIsTwiceTheWindow) {
    Scene scene;
    const Sphere ball = scene.root().add<Sphere>({.radius = 0.2});
    ball.setPosition({1, 1, 0});
    std::optional<Hit> clicked;
    ball.onClick([&](const Hit& hit) { clicked = hit; });
    detail::DesktopWindow window({320, 240}, {});
    const std::string id = idOf();
    window.poll(scene);
    window.input.metrics.window = {160, 120};
    const glm::ivec2 point = scene.camera().project(ball.position(), {160, 120}).value();
    xdotool({"mousemove", "--window", id, std::to_string(point.x), std::to_string(point.y), "click", "1"});
    ASSERT_TRUE(eventually([&] {
        scene.advance(std::chrono::duration<double>(window.poll(scene)));
        return clicked.has_value();
    }));
    EXPECT_EQ(clicked->node, ball);
}

TEST_F(Mouse, DraggingASliderSetsItAndClicksNothingBehindIt) {
    Scene scene;
    int clicks = 0;
    scene.root().add<Plane3D>({.width = 50, .height = 50}).onClick([&](const Hit&) { ++clicks; });
    scene.slider("gravity", {.min = 1, .max = 20, .value = 2});
    scene.plot("gaps", [] { return std::nan(""); });
    Window window({320, 240});
    const std::string id = idOf();
    ASSERT_TRUE(runUntil(window, scene, [&] { return screenshot(id).pixel(200, 15).r < 50; }));
    xdotool({"mousemove", "--window", id, "207", "66", "click", "1"});
    ASSERT_TRUE(runUntil(window, scene, [&] { return scene.sliderValue("gravity") != 2; }));
    EXPECT_NEAR(scene.sliderValue("gravity"), 10.5, 1);
    xdotool({"mousemove", "--window", id, "250", "66", "mousedown", "1"});
    ASSERT_TRUE(runUntil(window, scene, [&] { return scene.sliderValue("gravity") > 13; }));
    xdotool({"mousemove", "--window", id, "5", "200"});
    EXPECT_TRUE(runUntil(window, scene, [&] { return scene.sliderValue("gravity") == 1; }));
    xdotool({"mouseup", "1", "click", "1"});
    EXPECT_TRUE(runUntil(window, scene, [&] { return clicks > 0; }));
    EXPECT_EQ(clicks, 1);
}

TEST_F(Keys, TheWindowKeepsItsOwnAndWarnsOnceIfTheyAreBound) {
    open();
    type({"key", "F3", "a"});
    EXPECT_THAT(heard, ElementsAre("A"));
    EXPECT_THAT(warnings.all, ElementsAre(testing::HasSubstr("keeps Escape, F3, F5 and F6")));
}

TEST(PausedInput, SavesUpNoDragOrWheelButLosesNoRelease) {
    Scene scene;
    scene.camera().attach(Orbit{});
    detail::WindowInput input;
    input.metrics = {.window = {640, 480}, .framebuffer = {640, 480}};
    const auto cameraAfterATick = [&] {
        for (const auto& event : input.takeEvents()) detail::applyInput(detail::stateOf(scene), event);
        scene.advance(1.0s / 60);
        return scene.camera().position();
    };
    input.movePointer({100, 100});
    input.pressButton(MouseButton::Left);
    const glm::vec3 start = cameraAfterATick();

    input.setPaused(true);
    input.movePointer({300, 100});
    input.releaseButton(MouseButton::Left);
    input.pressButton(MouseButton::Right);
    input.movePointer({400, 200});
    input.turnWheel(3);
    EXPECT_LT(glm::distance(cameraAfterATick(), start), 1e-4);
    input.setPaused(false);
    input.movePointer({500, 300});
    EXPECT_LT(glm::distance(cameraAfterATick(), start), 1e-4);

    input.turnWheel(3);
    EXPECT_GT(glm::distance(cameraAfterATick(), start), 1);
}

using Plots = OnDesktop;

TEST_F(Plots, AreBlankBeforeTheFirstTickAndWhereThereIsNoNumber) {
    Scene scene;
    int ticks = 0;
    // Of the 600 ticks in view, 300 never ran, and the middle 100 of the rest have no number.
    scene.plot("level", [&] { return ticks++ / 100 == 1 ? std::nan("") : 5; });
    scene.advance(5s);
    Window window({320, 240});
    const std::string id = idOf();
    const auto hasInkAt = [&](int x) {
        const Bitmap shown = screenshot(id);
        for (int y = 58; y < 115; ++y) {
            if (shown.pixel(x, y).g > shown.pixel(x, y).b + 30) return true;
        }
        return false;
    };
    ASSERT_TRUE(eventually([&] {
        window.draw(scene);
        return hasInkAt(290);
    }));
    EXPECT_FALSE(hasInkAt(255));
    EXPECT_TRUE(hasInkAt(222));
    EXPECT_FALSE(hasInkAt(160));
}

} // namespace
} // namespace deuce::test
