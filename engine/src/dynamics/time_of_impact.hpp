#pragma once

#include "dynamics/arc.hpp"
#include "dynamics/obstacle.hpp"

namespace deuce::detail::physics {

/// Where a search for an impact stopped.
struct ImpactTime {
    double time = never;
    bool hit = false; ///< False at a finite time if the search ran out of steps. It is clear up to there.
};

/// When a ball of `radius` on `arc` first runs into `obstacle`. Moving along it or away from it is no impact.
ImpactTime timeOfImpact(const Arc& arc, double radius, const Obstacle& obstacle);

/// When, from `time` until either arc ends, two balls whose radii sum to `reach` first run into each other.
ImpactTime timeOfImpact(const Arc& first, const Arc& second, double reach, double time);

} // namespace deuce::detail::physics
