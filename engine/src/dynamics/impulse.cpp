#include "dynamics/impulse.hpp"

namespace deuce::detail::physics {
namespace {

/// The change of slip for each unit of sideways impulse.
double slipMobility(const Body& body) { return (1 + 1 / body.inertia) / body.mass; }

Vec impulseOf(const Blow& blow, const Vec& velocity, const Vec& rimSpin, double mobility, double sideMobility) {
    const double push = (1 + blow.restitution) * std::max(-dot(velocity, blow.normal), 0.0) / mobility;
    if (blow.friction == 0) return push * blow.normal;
    const Vec slip = tangential(velocity, blow.normal) - cross(rimSpin, blow.normal);
    return push * blow.normal - std::min(blow.friction * push, length(slip) / sideMobility) * unit(slip);
}

/// `normal` points at this ball's centre.
void receive(const Body& body, State& state, const Vec& impulse, const Vec& normal, bool grips) {
    state.velocity += impulse / body.mass;
    if (grips) state.spin -= cross(normal, impulse) / (body.inertia * body.mass * body.radius);
}

} // namespace

void rebound(const Body& body, State& state, const Vec& surfaceVelocity, const Blow& blow) {
    const Vec impulse =
        impulseOf(blow, state.velocity - surfaceVelocity, body.radius * state.spin, 1 / body.mass, slipMobility(body));
    receive(body, state, impulse, blow.normal, blow.friction > 0);
}

void collide(const Body& firstBody, State& first, const Body& secondBody, State& second, const Blow& blow) {
    const Vec impulse = impulseOf(
        blow, first.velocity - second.velocity, firstBody.radius * first.spin + secondBody.radius * second.spin,
        1 / firstBody.mass + 1 / secondBody.mass, slipMobility(firstBody) + slipMobility(secondBody));
    receive(firstBody, first, impulse, blow.normal, blow.friction > 0);
    receive(secondBody, second, -impulse, -blow.normal, blow.friction > 0);
}

} // namespace deuce::detail::physics
