#pragma once

#include "dynamics/body.hpp"

namespace deuce::detail::physics {

/// What two things do at the point where they meet.
struct ImpactContact {
    Vec normal{0}; ///< Towards the first ball's centre.
    double restitution = 0;
    double friction = 0;
};

/// Bounces a ball off a surface that moves at `surfaceVelocity` and cannot be pushed.
void rebound(const Body& body, State& state, const Vec& surfaceVelocity, const ImpactContact& contact);

/// Bounces two balls off each other.
void collide(const Body& firstBody, State& first, const Body& secondBody, State& second, const ImpactContact& contact);

} // namespace deuce::detail::physics
