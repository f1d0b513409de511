#pragma once

#include "dynamics/aabb_tree.hpp"
#include "dynamics/medium.hpp"
#include "dynamics/obstacle.hpp"

namespace deuce::detail::physics {

/// All that acts on a ball, other balls aside.
struct Environment {
    Medium medium;
    std::vector<Obstacle> obstacles;
    AabbTree tree; ///< Of the obstacles, through the present tick.

    /// The present tick's start, on a clock that is wound back now and then to keep its digits.
    double now = 0;
    double dt = 0;

    [[nodiscard]] double tickEnd() const { return now + dt; }
};

} // namespace deuce::detail::physics
