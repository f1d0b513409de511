#pragma once

#include "dynamics/medium.hpp"
#include "dynamics/obstacle_set.hpp"

namespace deuce::detail::physics {

/// All that acts on a ball, other balls aside, and the time.
///
/// A tick is one step, unless a pile needs shorter ones. The clock is set back now and then to keep its digits.
struct Environment {
    Medium medium;
    ObstacleSet obstacles;

    double now = 0; ///< The start of the present step.
    double dt = 0;  ///< Its length.
    double stepEnd = 0;
    double tickLength = 0;
    double tickEnd = 0;   ///< How obstacles and anchors move after this is not known yet.
    double sceneTime = 0; ///< What to add to this clock to get the scene's.
};

} // namespace deuce::detail::physics
