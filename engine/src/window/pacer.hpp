#pragma once

#include <algorithm>
#include <optional>

namespace deuce::detail {

/// Decides how much scene time each frame of a window gets.
class Pacer {
public:
    /// More would make a slow frame slower still, for ever.
    static constexpr double longestCatchUp = 0.25;

    void togglePause() { paused = !paused; }
    void step() {
        paused = true;
        ++stepsOwed;
    }
    [[nodiscard]] bool isPaused() const { return paused; }

    /// The seconds to advance by, for a frame that starts at `now`.
    double take(double now, double tickRate) {
        const double elapsed = now - lastFrame.value_or(now);
        lastFrame = now;
        const double steps = stepsOwed / tickRate;
        stepsOwed = 0;
        return paused ? steps : std::clamp(elapsed, 0.0, longestCatchUp);
    }

private:
    std::optional<double> lastFrame;
    bool paused = false;
    int stepsOwed = 0;
};

} // namespace deuce::detail
