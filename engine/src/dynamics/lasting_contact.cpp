#include "dynamics/lasting_contact.hpp"

namespace deuce::detail::physics {
namespace {

/// Rolling resistance brakes a twist this many times as hard as it brakes a roll.
constexpr double twistBraking = 4;
/// A force that is a smaller share of the load is a rounding error.
constexpr double negligibleForce = 1e-12;

} // namespace

LastingContact::Loads LastingContact::loadsAt(const State& state, double time) const {
    const ClosestPoint closest = obstacle.closestOn(feature, state.position, time);
    const Vec& normal = closest.normal;
    const Vec normalRate = obstacle.normalRate(closest, state.position, state.velocity, time);
    const Vec force = freeForce(body, medium, state);
    const Vec travel = state.velocity - obstacle.velocityAt(state.position, time);
    const Vec spin = state.spin - obstacle.spin;
    // How the surface's own velocity changes under the moving ball.
    const Vec surfaceRate = cross(obstacle.spin, state.velocity - obstacle.velocity);
    return {.normal = normal,
            .force = force,
            .load = dot(surfaceRate - force, normal) - dot(travel, normalRate),
            .drive = tangential(force - surfaceRate - body.radius * cross(spin, normalRate), normal),
            .slip = tangential(travel, normal) - body.radius * cross(spin, normal),
            .travel = tangential(travel, normal),
            .twist = dot(spin, normal)};
}

bool LastingContact::grips(const Loads& loads) const {
    return (friction + negligibleForce) * loads.load >= body.inertia / (1 + body.inertia) * length(loads.drive);
}

bool LastingContact::isHeld(const Loads& loads) const {
    return length(loads.drive) <= (body.rollingResistance + negligibleForce) * loads.load;
}

LastingContact::Regime LastingContact::regimeFor(const Loads& loads) const {
    if (length(loads.slip) > restSpeed) return Regime::Sliding;
    if (!grips(loads)) return Regime::StartingToSlide;
    if (length(loads.travel) > restSpeed) return Regime::Rolling;
    return isHeld(loads) ? Regime::Held : Regime::StartingToRoll;
}

Vec LastingContact::settle(State& state, double time) {
    const ClosestPoint closest = obstacle.closestOn(feature, state.position, time);
    state.position += (body.radius - closest.distance) * closest.normal;
    const Vec surfaceVelocity = obstacle.velocityAt(state.position, time);
    state.velocity = surfaceVelocity + tangential(state.velocity - surfaceVelocity, closest.normal);

    Loads loads = loadsAt(state, time);
    restSpeed = 1e-7 * typicalSpeed(body.radius, state, loads.force);
    regime = regimeFor(loads);
    if (regime == Regime::Held) {
        state.velocity = surfaceVelocity;
        state.spin = obstacle.spin + loads.twist * closest.normal;
    } else if (regime == Regime::Rolling || regime == Regime::StartingToRoll) {
        state.velocity -= body.inertia / (1 + body.inertia) * loads.slip;
        state.spin += cross(closest.normal, loads.slip) / ((1 + body.inertia) * body.radius);
    }
    const bool twists = std::abs(loads.twist) * body.radius > restSpeed;
    if (!twists && regime == Regime::Held) state.spin = obstacle.spin;
    twistSign = twists && (regime == Regime::Held || obstacle.isFlat(feature)) ? glm::sign(loads.twist) : 0;
    return ratesFor(loadsAt(state, time)).acceleration;
}

Rates LastingContact::ratesFor(const Loads& loads) const {
    const double inertia = body.inertia;
    const double resistance = body.rollingResistance * loads.load;
    Vec frictionForce = -inertia / (1 + inertia) * loads.drive;
    Vec brake(0);
    switch (regime) {
    case Regime::Sliding: frictionForce = -friction * loads.load * unit(loads.slip); break;
    case Regime::StartingToSlide: frictionForce = -friction * loads.load * unit(loads.drive); break;
    case Regime::Rolling: brake = -resistance / (1 + inertia) * unit(loads.travel); break;
    case Regime::StartingToRoll: brake = -resistance / (1 + inertia) * unit(loads.drive); break;
    case Regime::Held: brake = -loads.drive / (1 + inertia); break;
    }
    const Vec twistBrake = twistSign * twistBraking * resistance / inertia * loads.normal;
    return {loads.force + loads.load * loads.normal + frictionForce + brake,
            (cross(loads.normal, brake - frictionForce / inertia) - twistBrake) / body.radius};
}

bool LastingContact::persists(const Loads& loads) const {
    if (loads.load <= 0 || (body.rollingResistance > 0 && twistSign * loads.twist < 0)) return false;
    switch (regime) {
    case Regime::Sliding: return true;
    case Regime::StartingToSlide: return !grips(loads) && (friction == 0 || length(loads.slip) < 16 * restSpeed);
    case Regime::Rolling: return grips(loads);
    case Regime::StartingToRoll: return grips(loads) && !isHeld(loads) && length(loads.travel) < 16 * restSpeed;
    case Regime::Held: return grips(loads) && isHeld(loads);
    }
    return false;
}

void LastingContact::plan(Arc& arc, InitialState& initial) const {
    const Loads loads = loadsAt(initial.state, initial.time);
    const Rates rates = ratesFor(loads);

    // The motion that friction or rolling resistance opposes. The force flips where it stops, so no arc passes there.
    Vec opposed(0);
    Vec opposedRate(0);
    if (regime == Regime::Sliding && friction > 0) {
        opposed = loads.slip;
        opposedRate = loads.drive - (1 + 1 / body.inertia) * friction * loads.load * unit(opposed);
    } else if (regime == Regime::Rolling && body.rollingResistance > 0) {
        opposed = loads.travel;
        opposedRate = (loads.drive - body.rollingResistance * loads.load * unit(opposed)) / (1 + body.inertia);
    }
    const double untilStop = dot(opposed, opposedRate) < 0 ? length(opposed) / length(opposedRate) : never;

    const bool steady = obstacle.isFlat(feature) && !obstacle.turns() && !feelsAir(body, medium) &&
                        length(cross(unit(opposed), loads.drive)) <= negligibleForce * loads.load;
    if (steady) {
        const double untilUntwisted =
            timeToFall(std::abs(loads.twist), twistSign * dot(rates.spinRate, loads.normal), 0);
        const bool untwists = twistSign != 0 && body.rollingResistance > 0;
        const double span = std::min({initial.maxDuration, untilStop, untwists ? untilUntwisted : never});
        arc.setParabola(initial.state, rates, initial.time, initial.time + span);
    } else {
        initial.maxDuration = std::min(initial.maxDuration, 0.8 * untilStop);
        integrate(arc, initial, typicalSpeed(body.radius, initial.state, loads.force),
                  [this](const State& state, double time) { return ratesFor(loadsAt(state, time)); });
    }

    const double skin = skinOf(body.radius, initial.state.position, initial.state.velocity);
    endWhenBroken(arc, body.radius, [&](double time) {
        return obstacle.faces(feature, arc.position(time), time, skin) &&
               (steady || persists(loadsAt(arc.state(time), time)));
    });
}

} // namespace deuce::detail::physics
