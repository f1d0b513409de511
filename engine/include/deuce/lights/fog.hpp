#pragma once

#include <deuce/base/values.hpp>

namespace deuce {

/// Linear fog, which thickens with distance from the camera.
struct Fog {
    Color color{1, 1, 1}; ///< What surfaces fade to; usually the background.
    double start = 0;     ///< The distance at which it begins, in scene units.
    double end = 100;     ///< The distance at which it hides everything. Above `start`.
};

} // namespace deuce
