#pragma once

namespace deuce {

/// A number that the user sets, in the window or with `--set name=value`.
struct Slider {
    double min = 0;   ///< The lowest value.
    double max = 1;   ///< The highest value.
    double value = 0; ///< The value at the start.
    double step = 0;  ///< If above 0, each new value is rounded to a whole number of steps from `min`.
};

} // namespace deuce
