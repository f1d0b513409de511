#include "dynamics/flight.hpp"

#include <numbers>

namespace deuce::detail::physics {

Vec airForce(const Body& body, const Physics& physics, const State& state) {
    const Vec airspeed = state.velocity - physics.wind;
    const double speedSquared = squared(airspeed);
    if (speedSquared == 0) return Vec(0);
    const Vec sideways = body.radius * cross(state.spin, airspeed);
    const double spinRatio = length(sideways) / speedSquared;
    const double exposure = physics.airDensity * std::numbers::pi * squared(body.radius) / (2 * body.mass);
    return exposure * (body.lift / (1 + 2 * spinRatio) * sideways - body.drag * std::sqrt(speedSquared) * airspeed);
}

void planFlight(Arc& arc, Outset& outset, const Body& body, const Physics& physics) {
    if (!feelsAir(body, physics)) {
        return arc.setParabola(outset.state, {physics.gravity}, outset.time, outset.time + outset.longest);
    }
    const double speed = typicalSpeed(body.radius, outset.state, physics.gravity) + length(physics.wind);
    integrate(arc, outset, speed, [&](const State& state, double) { return Rates{freeForce(body, physics, state)}; });
}

} // namespace deuce::detail::physics
