#include "window/desktop/desktop.hpp"

namespace deuce::test {
namespace {

/// A window of 400 by 300 whose panel is at the top left, over a white scene.
class ControlPanel : public OnDesktop {
protected:
    void open(bool folded) {
        scene.slider("speed", {.min = 0, .max = 100, .value = 1, .step = 0.5});
        scene.button("go ## now", [this] { ++presses; });
        scene.onKey(Key::Digit4, [this] { ++presses; });
        scene.setPanel({.anchor = TextAnchor::TopLeft, .folded = folded});
        window.emplace(Size{400, 300});
        id = idOf();
        xdotool({"windowfocus", "--sync", id});
        ASSERT_TRUE(until([&] { return coversPixel(60, 12); }));
    }
    bool until(const std::function<bool()>& done) { return runUntil(*window, scene, done); }
    [[nodiscard]] bool coversPixel(int x, int y) const { return screenshot(id).pixel(x, y).r < 128; }
    /// Does it with xdotool, and gives the panel a few frames to see it.
    void act(const Words& words) {
        xdotool(words);
        until([frames = 0]() mutable { return ++frames > 5; });
    }
    void moveTo(int x, int y) { act({"mousemove", "--window", id, std::to_string(x), std::to_string(y)}); }
    void click(int x, int y) {
        moveTo(x, y);
        act({"click", "1"});
    }

    Scene scene;
    std::optional<Window> window;
    std::string id;
    int presses = 0;
};

TEST_F(ControlPanel, AButtonCallsItsHandlerOnce) {
    open(false);
    click(40, 88);
    EXPECT_TRUE(until([&] { return presses == 1; }));
}

TEST_F(ControlPanel, AValueIsTypedAndTheSceneHearsNoKey) {
    open(false);
    click(204, 45);
    act({"key", "4", "2", "9", "BackSpace", "comma", "4", "Return"});
    EXPECT_TRUE(until([&] { return scene.sliderValue("speed") == 42.5; }));
    click(204, 45);
    act({"key", "7", "Escape"});
    EXPECT_TRUE(window->isOpen());
    EXPECT_EQ(scene.sliderValue("speed"), 42.5);
    EXPECT_EQ(presses, 0);
}

TEST_F(ControlPanel, ItUnfoldsAndIsDraggedByItsTitle) {
    open(true);
    EXPECT_FALSE(coversPixel(12, 80));
    click(20, 19);
    EXPECT_TRUE(until([&] { return coversPixel(12, 80); }));
    moveTo(100, 19);
    act({"mousedown", "1"});
    moveTo(250, 119);
    act({"mouseup", "1"});
    EXPECT_TRUE(until([&] { return !coversPixel(12, 80) && coversPixel(162, 180); }));
}

} // namespace
} // namespace deuce::test
