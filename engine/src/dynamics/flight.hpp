#pragma once

#include "dynamics/integrator.hpp"
#include "dynamics/medium.hpp"

namespace deuce::detail::physics {

inline bool feelsAir(const Body& body, const Medium& medium) {
    return medium.airDensity > 0 && (body.drag > 0 || body.lift > 0);
}

/// Drag and Magnus lift, for each unit of mass.
Vec airForce(const Body& body, const Medium& medium, const State& state);

/// Gravity and air, for each unit of mass.
inline Vec freeForce(const Body& body, const Medium& medium, const State& state) {
    return feelsAir(body, medium) ? medium.gravity + airForce(body, medium, state) : medium.gravity;
}

/// Makes `arc` the path of a ball that touches nothing.
void planFlight(Arc& arc, const State& state, StepControl& control, const Body& body, const Medium& medium);

} // namespace deuce::detail::physics
