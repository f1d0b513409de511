#pragma once

#include "dynamics/integrator.hpp"

#include <deuce/physics/physics.hpp>

namespace deuce::detail::physics {

inline bool feelsAir(const Body& body, const Physics& physics) {
    return physics.airDensity > 0 && (body.drag > 0 || body.lift > 0);
}

/// Drag and Magnus lift, for each unit of mass.
Vec airForce(const Body& body, const Physics& physics, const State& state);

/// Gravity and air, for each unit of mass.
inline Vec freeForce(const Body& body, const Physics& physics, const State& state) {
    return feelsAir(body, physics) ? physics.gravity + airForce(body, physics, state) : physics.gravity;
}

/// Makes `arc` the path of a ball that touches nothing.
void planFlight(Arc& arc, Outset& outset, const Body& body, const Physics& physics);

} // namespace deuce::detail::physics
