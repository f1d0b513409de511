#pragma once

#include "support/program.hpp"
#include "window/desktop/x11.hpp"

namespace deuce::test {

/// Gives each test an X server of its own, with no window manager.
class OnDesktop : public InEmptyFolder {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return server.outSoFar().ends_with('\n'); })) << "Xvfb did not start";
        setenv("DISPLAY", (":" + std::to_string(std::stoi(server.outSoFar()))).c_str(), 1);
        // Unset, these would let GLFW 3.4 find the user's Wayland desktop.
        setenv("XDG_SESSION_TYPE", "x11", 1);
        setenv("WAYLAND_DISPLAY", "none", 1);
    }

    static std::string xdotool(Words words) {
        words.insert(words.begin(), {"timeout", "30", "xdotool"});
        const Outcome outcome = execute(words);
        EXPECT_EQ(outcome.exitCode, 0) << testing::PrintToString(words) << outcome.err;
        return outcome.out.substr(0, outcome.out.find('\n'));
    }
    /// Waits until a window with that title shows.
    static std::string idOf(const std::string& title = "Deuce") {
        return xdotool({"search", "--sync", "--onlyvisible", "--name", "^" + title + "$"});
    }
    static Bitmap screenshot(const std::string& id) { return screenshotOf(std::stoul(id)); }

    /// Runs the window's loop until `done`.
    static bool runUntil(Window& window, Scene& scene, const std::function<bool()>& done) {
        return eventually([&] {
            scene.advance(window.poll(scene));
            window.draw(scene);
            return done();
        });
    }

private:
    ChildProcess server{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x960x24", "-nolisten", "tcp", "-noreset"}};
};

} // namespace deuce::test
