#pragma once

#include "dynamics/obstacle.hpp"

namespace deuce::detail::physics {

/// A place where a ball touches an obstacle.
struct SurfaceContact {
    Id id = noId;
    const Obstacle* obstacle = nullptr;
    Patch patch;
    ClosestPoint closest;
    Smoothing smoothing;
    bool touching = true; ///< It truly touches, or is flush with a surface that does.

    [[nodiscard]] double normalSpeed(const State& state, double time) const {
        return dot(closest.normal, state.velocity - obstacle->velocityAt(state.position, time));
    }
};

/// In radii: how far a ball may stray from the facets of a smooth-shaded surface. With this allowance one arc spans
/// many small facets, so the cost does not grow with their number.
inline constexpr double maxFacetError = 0.004;

/// A ball strays from the facets by no more than this share of the height that its speed could climb, so it always has
/// the energy to be put back. One that is too slow to stray by even the slop meets each facet as it is, and so can
/// come to rest between two.
inline constexpr double facetEnergyShare = 0.01;

/// Whether two normals are so alike that their surfaces may be one, but for a `slop` between them.
inline bool areFlush(const Vec& first, const Vec& second, double radius, double slop) {
    return (1 - dot(first, second)) * radius <= 2 * slop;
}

} // namespace deuce::detail::physics
