#pragma once

#include <deuce/base/values.hpp>

#include <algorithm>

namespace deuce::detail {

/// Turns elapsed time into whole ticks.
class Clock {
public:
    void add(double seconds) { owed += seconds * hertz; }
    /// The slack lets sixty sixtieths of a second make sixty ticks, whichever way each was rounded.
    [[nodiscard]] bool tickIsDue() const { return owed >= 1 - 1e-6; }
    Tick takeTick() {
        owed -= 1;
        ++index;
        return {index, time(), 1 / hertz};
    }
    void dropOwedTime() { owed = 0; }

    /// From the count of ticks, as a sum of their lengths would drift.
    [[nodiscard]] double time() const { return rateStartTime + static_cast<double>(index - rateStartIndex) / hertz; }
    [[nodiscard]] std::int64_t ticks() const { return index; }
    /// How much of the next tick has elapsed, from 0 to 1: what a window blends by.
    [[nodiscard]] double remainder() const { return std::clamp(owed, 0.0, 1.0); }

    [[nodiscard]] double rate() const { return hertz; }
    void setRate(double newHertz) {
        rateStartTime = time();
        rateStartIndex = index;
        owed *= newHertz / hertz;
        hertz = newHertz;
    }

private:
    double hertz = 60;
    double owed = 0; // In ticks.
    std::int64_t index = 0;
    std::int64_t rateStartIndex = 0;
    double rateStartTime = 0;
};

} // namespace deuce::detail
