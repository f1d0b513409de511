#include "dynamics/flight.hpp"

#include <numbers>

namespace deuce::detail::physics {

Vec airForce(const Body& body, const Medium& medium, const State& state) {
    const Vec airspeed = state.velocity - medium.wind;
    const double speedSquared = squared(airspeed);
    if (speedSquared == 0) return Vec(0);
    const Vec sideways = body.radius * cross(state.spin, airspeed);
    const double spinRatio = length(sideways) / speedSquared;
    const double exposure = medium.airDensity * std::numbers::pi * squared(body.radius) / (2 * body.mass);
    return exposure * (body.lift / (1 + 2 * spinRatio) * sideways - body.drag * std::sqrt(speedSquared) * airspeed);
}

void planFlight(Arc& arc, const State& state, StepControl& control, const Body& body, const Medium& medium) {
    if (!feelsAir(body, medium)) {
        return arc.setParabola(state, {medium.gravity}, control.time, control.time + control.maxDuration);
    }
    const double speed = typicalSpeed(body.radius, state, medium.gravity) + length(medium.wind);
    integrate(arc, state, speed, control, [&](const State& at, double) { return Rates{freeForce(body, medium, at)}; });
}

} // namespace deuce::detail::physics
