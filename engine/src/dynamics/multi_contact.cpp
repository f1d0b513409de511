#include "dynamics/multi_contact.hpp"

#include "dynamics/lasting_contact.hpp"

namespace deuce::detail::physics {
namespace {

constexpr int maxSweeps = 200;
constexpr double maxContactStep = 1.0 / 30;
constexpr double minContactStep = 1e-4;

Vec limited(const Vec& vector, double max) {
    const double size = length(vector);
    return size > max ? vector * (max / size) : vector;
}

/// Adds to `vector` the least that leaves no `shortfall(touch)`, pushing only along the normals.
template <class Shortfall>
void pushAlongNormals(Vec& vector, std::span<const SurfaceContact> contacts, double tolerance,
                      const Shortfall& shortfall) {
    std::array<double, maxContacts> normalImpulses{};
    for (int sweep = 0; sweep < maxSweeps; ++sweep) {
        double worst = 0;
        for (std::size_t place = 0; place < contacts.size(); ++place) {
            const double normalImpulse = std::max(shortfall(contacts[place]), -normalImpulses[place]);
            normalImpulses[place] += normalImpulse;
            vector += normalImpulse * contacts[place].closest.normal;
            worst = std::max(worst, std::abs(normalImpulse));
        }
        if (worst <= tolerance) return;
    }
}

/// The mean rates over `step` that obey every contact at its end, by Gauss-Seidel sweeps over their impulses.
Rates multiContactRates(const InitialState& initial, const Body& body, const Vec& force,
                        std::span<const SurfaceContact> contacts, double step) {
    struct Constraint {
        Vec surfaceVelocity{0};
        double minSpeed = 0;
        double normalImpulse = 0;
        Vec frictionImpulse{0};
    };
    const State& from = initial.state;
    std::array<Constraint, maxContacts> constraints{};
    for (std::size_t place = 0; place < contacts.size(); ++place) {
        const Obstacle& obstacle = *contacts[place].obstacle;
        const ClosestPoint& closest = contacts[place].closest;
        const Vec surface = obstacle.velocityAt(from.position - body.radius * closest.normal, initial.time);
        const Vec normalRate = obstacle.normalRate(closest, from.position, from.velocity, initial.time);
        const double curving = dot(cross(obstacle.spin, from.velocity - obstacle.velocity), closest.normal) -
                               dot(normalRate, from.velocity - obstacle.velocityAt(from.position, initial.time));
        constraints[place] = {surface, dot(surface, closest.normal) + step * curving};
    }

    Vec velocity = from.velocity + step * force;
    Vec rim = body.radius * from.spin;
    Vec brake(0);
    const double tolerance = 1e-12 * step * length(force) + 1e-15 * length(velocity);
    for (int sweep = 0; sweep < maxSweeps; ++sweep) {
        double worst = 0;
        double load = 0;
        for (std::size_t place = 0; place < contacts.size(); ++place) {
            Constraint& constraint = constraints[place];
            const Vec& normal = contacts[place].closest.normal;
            const double normalImpulse =
                std::max(constraint.minSpeed - dot(velocity, normal), -constraint.normalImpulse);
            constraint.normalImpulse += normalImpulse;
            load += constraint.normalImpulse;
            const Vec slip = tangential(velocity - constraint.surfaceVelocity, normal) - cross(rim, normal);
            const double maxFriction = body.friction * contacts[place].obstacle->friction * constraint.normalImpulse;
            const Vec frictionImpulse =
                limited(constraint.frictionImpulse - slip / (1 + 1 / body.inertia), maxFriction) -
                constraint.frictionImpulse;
            constraint.frictionImpulse += frictionImpulse;
            velocity += normalImpulse * normal + frictionImpulse;
            rim -= cross(normal, frictionImpulse) / body.inertia;
            worst = std::max({worst, std::abs(normalImpulse), maxOf(abs(frictionImpulse))});
        }
        const Vec braking = limited(brake - body.inertia * rim, body.rollingResistance * load) - brake;
        brake += braking;
        rim += braking / body.inertia;
        if (std::max(worst, maxOf(abs(braking))) <= tolerance) break;
    }
    return {(velocity - from.velocity) / step, (rim / body.radius - from.spin) / step};
}

} // namespace

bool planMultiContact(Arc& arc, InitialState& initial, const Body& body, const Medium& medium,
                      std::span<const SurfaceContact> contacts) {
    State& state = initial.state;
    const double time = initial.time;
    const double skin = skinOf(body.radius, state.position, state.velocity);
    const Vec origin = state.position;
    Vec shift(0);
    pushAlongNormals(shift, contacts, skin, [&](const SurfaceContact& contact) {
        return body.radius - contact.closest.distance - dot(shift, contact.closest.normal);
    });
    state.position += limited(shift, body.radius / 2);
    pushAlongNormals(state.velocity, contacts, skin / 16, [&](const SurfaceContact& contact) {
        return dot(contact.obstacle->velocityAt(origin, time) - state.velocity, contact.closest.normal);
    });

    const Vec force = freeForce(body, medium, state);
    double step = std::min({initial.maxDuration, maxContactStep, std::max(initial.stepHint, minContactStep)});
    Rates rates = multiContactRates(initial, body, force, contacts, step);
    while (step > minContactStep) {
        const Rates early = multiContactRates(initial, body, force, contacts, step / 4);
        const Vec lateForce = freeForce(body, medium, {origin, state.velocity + step * rates.acceleration, state.spin});
        const double change = distance(early.acceleration, rates.acceleration) + distance(force, lateForce);
        if (change * step * step <= minHop * body.radius / 4) break;
        rates = early;
        step /= 4;
    }
    initial.stepHint = 4 * step;

    const double restSpeed = 1e-7 * std::sqrt(length(force) * body.radius) + skin;
    const bool still = length(state.velocity) + step * length(rates.acceleration) <= restSpeed &&
                       body.radius * (length(state.spin) + step * length(rates.spinRate)) <= restSpeed;
    const auto moves = [](const SurfaceContact& contact) { return contact.obstacle->moves(); };
    if (still && std::none_of(contacts.begin(), contacts.end(), moves)) return true;

    arc.setParabola(state, rates, time, time + step);
    endWhenBroken(arc, body.radius, [&](double at) {
        return std::all_of(contacts.begin(), contacts.end(), [&](const SurfaceContact& contact) {
            return contact.obstacle->faces(contact.closest.feature, arc.position(at), at, minHop * body.radius);
        });
    });
    return false;
}

} // namespace deuce::detail::physics
