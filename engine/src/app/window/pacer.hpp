#pragma once

#include <algorithm>
#include <optional>

namespace deuce::detail {

/// Decides how much scene time each frame of a window gets.
class Pacer {
public:
    /// In seconds. With no limit, catching up after a slow frame would make the next one slower still.
    static constexpr double maxCatchUp = 0.25;

    void togglePause() { paused = !paused; }
    void step() {
        paused = true;
        ++stepsOwed;
    }
    [[nodiscard]] bool isPaused() const { return paused; }
    void cycleSlowMotion() { slowdown = slowdown == 1 ? 4 : (slowdown == 4 ? 10 : 1); }
    /// How many seconds pass for each second of the scene.
    [[nodiscard]] int slowMotion() const { return slowdown; }

    /// The real length of the latest frame, in seconds.
    [[nodiscard]] double frameTime() const { return elapsed; }
    /// The same, smoothed over about half a second so that it can be read.
    [[nodiscard]] double meanFrameTime() const { return mean; }

    /// The seconds to advance by, for a frame that starts at `now`.
    double take(double now, double tickRate) {
        elapsed = now - lastFrame.value_or(now);
        mean += (elapsed - mean) * (mean == 0 ? 1 : std::min(2 * elapsed, 1.0));
        lastFrame = now;
        const double steps = stepsOwed / tickRate;
        stepsOwed = 0;
        return paused ? steps : std::clamp(elapsed, 0.0, maxCatchUp) / slowdown;
    }

private:
    std::optional<double> lastFrame;
    double elapsed = 0;
    double mean = 0;
    bool paused = false;
    int stepsOwed = 0;
    int slowdown = 1;
};

} // namespace deuce::detail
