#include "dynamics/contact/lasting_contact.hpp"

namespace deuce::detail::physics {
namespace {

/// Rolling resistance brakes a twist this many times as hard as a roll, so that a stopped ball does not spin for long.
constexpr double twistBraking = 4;
/// A force that is a smaller share of the load is a rounding error.
constexpr double negligibleForce = 1e-12;
/// A slower share of the ball's typical speed counts as rest. It is well above the integrator's error.
constexpr double restSpeedShare = 1e-7;
/// A ball that starts to move has a reliable direction once it is this many times faster than at rest.
constexpr double startedFactor = 16;
/// A step goes this share of the way to a point where the forces flip, so a few steps get there and none passes it.
constexpr double approachShare = 0.8;

} // namespace

LastingContact::LastingContact(const Body& body, const SurfaceContact& contact, const State& state, double time,
                               const Vec& force)
    : body(&body), obstacle(contact.obstacle), patch(contact.patch), friction(body.friction * obstacle->friction) {
    if (!contact.smoothing.smooth || !contact.smoothing.curved) return;
    clinging = true;
    const Loads loads = loadsAt(state, time, force);
    clinging = loads.reaction <= 0 || (contact.smoothing.interior && loads.load > loads.reaction);
}

LastingContact::Loads LastingContact::loadsAt(const State& state, double time, const Vec& force) const {
    const ClosestPoint closest = obstacle->closestOn(patch, state.position, time);
    const Vec& normal = closest.normal;
    const Vec normalRate = obstacle->normalRate(patch, closest, state, time);
    const Vec travel = state.velocity - obstacle->velocityAt(state.position, time);
    const Vec spin = state.spin - obstacle->spin;
    // How the surface's own velocity changes under the moving ball.
    const Vec surfaceRate = cross(obstacle->spin, state.velocity - obstacle->velocity);
    const double pressing = dot(surfaceRate - force, normal);
    const double reaction = pressing - dot(travel, normalRate);
    return {.normal = normal,
            .force = force,
            .reaction = reaction,
            .load =
                clinging ? pressing - dot(travel, obstacle->normalRate(patch, closest, state, time, true)) : reaction,
            .drive = tangential(force - surfaceRate - body->radius * cross(spin, normalRate), normal),
            .slip = tangential(travel, normal) - body->radius * cross(spin, normal),
            .travel = tangential(travel, normal),
            .twist = dot(spin, normal)};
}

bool LastingContact::grips(const Loads& loads) const {
    return (friction + negligibleForce) * loads.load >= body->inertia / (1 + body->inertia) * length(loads.drive);
}

bool LastingContact::isHeld(const Loads& loads) const {
    return length(loads.drive) <= (body->rollingResistance + negligibleForce) * loads.load;
}

LastingContact::Regime LastingContact::regimeFor(const Loads& loads) const {
    if (length(loads.slip) > restSpeed) return Regime::Sliding;
    if (!grips(loads)) return Regime::StartingToSlide;
    if (length(loads.travel) > restSpeed) return Regime::Rolling;
    return isHeld(loads) ? Regime::Held : Regime::StartingToRoll;
}

Vec LastingContact::settle(State& state, double time, const Vec& force) {
    const ClosestPoint closest = obstacle->closestOn(patch, state.position, time);
    state.position += (body->radius - closest.distance) * closest.normal;
    const Vec surfaceVelocity = obstacle->velocityAt(state.position, time);
    state.velocity = surfaceVelocity + tangential(state.velocity - surfaceVelocity, closest.normal);

    Loads loads = loadsAt(state, time, force);
    restSpeed = restSpeedShare * typicalSpeed(body->radius, state, loads.force);
    regime = regimeFor(loads);
    if (regime == Regime::Held) {
        state.velocity = surfaceVelocity;
        state.spin = obstacle->spin + loads.twist * closest.normal;
    } else if (regime == Regime::Rolling || regime == Regime::StartingToRoll) {
        state.velocity -= body->inertia / (1 + body->inertia) * loads.slip;
        state.spin += cross(closest.normal, loads.slip) / ((1 + body->inertia) * body->radius);
    }
    const bool twists = std::abs(loads.twist) * body->radius > restSpeed;
    if (!twists && regime == Regime::Held) state.spin = obstacle->spin;
    twistSign = twists && (regime == Regime::Held || obstacle->isFlat(patch)) ? glm::sign(loads.twist) : 0;
    return ratesFor(loadsAt(state, time, force)).acceleration;
}

Rates LastingContact::ratesFor(const Loads& loads) const {
    const double inertia = body->inertia;
    const double resistance = body->rollingResistance * loads.load;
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
    return {loads.force + loads.reaction * loads.normal + frictionForce + brake,
            (cross(loads.normal, brake - frictionForce / inertia) - twistBrake) / body->radius};
}

bool LastingContact::persists(const Loads& loads) const {
    if (loads.load <= 0 || (body->rollingResistance > 0 && twistSign * loads.twist < 0)) return false;
    switch (regime) {
    case Regime::Sliding: return true;
    case Regime::StartingToSlide:
        return !grips(loads) && (friction == 0 || length(loads.slip) < startedFactor * restSpeed);
    case Regime::Rolling: return grips(loads);
    case Regime::StartingToRoll:
        return grips(loads) && !isHeld(loads) && length(loads.travel) < startedFactor * restSpeed;
    case Regime::Held: return grips(loads) && isHeld(loads);
    }
    return false;
}

LastingContact::Opposed LastingContact::opposedBy(const Loads& loads) const {
    Vec motion(0);
    Vec rate(0);
    if (regime == Regime::Sliding && friction > 0) {
        motion = loads.slip;
        rate = loads.drive - (1 + 1 / body->inertia) * friction * loads.load * unit(motion);
    } else if (regime == Regime::Rolling && body->rollingResistance > 0) {
        motion = loads.travel;
        rate = (loads.drive - body->rollingResistance * loads.load * unit(motion)) / (1 + body->inertia);
    }
    return {motion, dot(motion, rate) < 0 ? length(motion) / length(rate) : never};
}

double LastingContact::maxStep(const State& state, double time, const Loads& loads) const {
    double step = opposedBy(loads).untilStop;
    if (!obstacle->surface->convex && !obstacle->isFlat(patch)) {
        // The normal of a surface of revolution flips at its axis.
        const Frame frame = obstacle->frameAt(time);
        const Vec point = frame.toLocal(state.position);
        const Concavity concavity = obstacle->surface->concavity({loads.normal * frame.axes, 0, patch.feature}, point);
        if (concavity.axial && concavity.strength > 0) {
            step = std::min(step, timeToFall(length(concavity.offset), -length(loads.travel), -length(loads.drive)));
        }
    }
    return approachShare * step;
}

void LastingContact::plan(Arc& arc, const State& state, StepControl& control, const Medium& medium) const {
    const auto loadsFor = [&](const State& at, double time) { return loadsAt(at, time, freeForce(*body, medium, at)); };
    const Loads loads = loadsFor(state, control.time);
    const Opposed opposed = opposedBy(loads);
    const bool steady = obstacle->isFlat(patch) && !clinging && !obstacle->turns() && !feelsAir(*body, medium) &&
                        length(cross(unit(opposed.motion), loads.drive)) <= negligibleForce * loads.load;
    if (steady) {
        const Rates rates = ratesFor(loads);
        const double untilUntwisted =
            timeToFall(std::abs(loads.twist), twistSign * dot(rates.spinRate, loads.normal), 0);
        const bool untwists = twistSign != 0 && body->rollingResistance > 0;
        const double span = std::min({control.maxDuration, opposed.untilStop, untwists ? untilUntwisted : never});
        return arc.setParabola(state, rates, control.time, control.time + span);
    }
    control.maxDuration = std::min(control.maxDuration, maxStep(state, control.time, loads));
    integrate(arc, state, typicalSpeed(body->radius, state, loads.force), control,
              [&](const State& at, double time) { return ratesFor(loadsFor(at, time)); });
    arc.end = firstFailure(arc, looksFor(arc, body->radius),
                           [&](double time) { return persists(loadsFor(arc.state(time), time)); });
}

} // namespace deuce::detail::physics
