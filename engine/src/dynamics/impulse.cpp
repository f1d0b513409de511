#include "dynamics/impulse.hpp"

namespace deuce::detail::physics {
namespace {

/// The change of slip for each unit of sideways impulse.
double invTangentMassOf(const Body& body) { return (1 + 1 / body.inertia) / body.mass; }

Vec impulseOf(const ImpactContact& contact, const Vec& velocity, const Vec& rimSpin, double invMass,
              double invTangentMass) {
    const double normalImpulse = (1 + contact.restitution) * std::max(-dot(velocity, contact.normal), 0.0) / invMass;
    if (contact.friction == 0) return normalImpulse * contact.normal;
    const Vec slip = tangential(velocity, contact.normal) - cross(rimSpin, contact.normal);
    return normalImpulse * contact.normal -
           std::min(contact.friction * normalImpulse, length(slip) / invTangentMass) * unit(slip);
}

/// `normal` points at this ball's centre.
void receive(const Body& body, State& state, const Vec& impulse, const Vec& normal, bool grips) {
    state.velocity += impulse / body.mass;
    if (grips) state.spin -= cross(normal, impulse) / (body.inertia * body.mass * body.radius);
}

} // namespace

void rebound(const Body& body, State& state, const Vec& surfaceVelocity, const ImpactContact& contact) {
    const Vec impulse = impulseOf(contact, state.velocity - surfaceVelocity, body.radius * state.spin, 1 / body.mass,
                                  invTangentMassOf(body));
    receive(body, state, impulse, contact.normal, contact.friction > 0);
}

void collide(const Body& firstBody, State& first, const Body& secondBody, State& second, const ImpactContact& contact) {
    const Vec impulse = impulseOf(
        contact, first.velocity - second.velocity, firstBody.radius * first.spin + secondBody.radius * second.spin,
        1 / firstBody.mass + 1 / secondBody.mass, invTangentMassOf(firstBody) + invTangentMassOf(secondBody));
    receive(firstBody, first, impulse, contact.normal, contact.friction > 0);
    receive(secondBody, second, -impulse, -contact.normal, contact.friction > 0);
}

} // namespace deuce::detail::physics
