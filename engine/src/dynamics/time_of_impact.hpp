#pragma once

#include "dynamics/obstacle.hpp"

namespace deuce::detail::physics {

/// Where a search for an impact stopped.
struct ImpactTime {
    double time = never;
    bool hit = false; ///< False at a finite time if the search ran out of steps. The path is clear up to there.
};

/// When, between two times, a ball of `radius` on `arc` first runs into one part of `obstacle`. Moving along the part
/// or away from it is no impact.
ImpactTime timeOfImpact(const Arc& arc, double radius, const Obstacle& obstacle, Id part, double from, double to);

/// When, from `time` until either arc ends, two balls whose radii sum to `reach` first run into each other.
ImpactTime timeOfImpact(const Arc& first, const Arc& second, double reach, double time);

} // namespace deuce::detail::physics
