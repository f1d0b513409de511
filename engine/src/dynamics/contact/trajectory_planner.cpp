#include "dynamics/contact/trajectory_planner.hpp"

#include "dynamics/contact/multi_contact.hpp"

#include <utility>

namespace deuce::detail::physics {
namespace {

/// In seconds. It keeps an arc's times near the clock's, where they have the most digits.
constexpr double maxArcDuration = 1;
/// A ball that is hit this often in one instant is jammed, and stops bouncing. One in a corner needs only a few.
constexpr int maxInstantImpacts = 64;
/// In seconds: the integrator's shortest step.
constexpr double instant = 1e-9;

/// A ball that falls straight down the axis of a funnel or a ring hits a whole circle at once, and bounces straight
/// back.
Vec meanNormal(const Obstacle& obstacle, const ClosestPoint& closest, const State& state, double time, double radius) {
    if (obstacle.surface->convex) return closest.normal;
    const Frame frame = obstacle.frameAt(time);
    const Vec normal = closest.normal * frame.axes;
    const Concavity concavity =
        obstacle.surface->concavity({normal, closest.distance, closest.feature}, frame.toLocal(state.position));
    const Vec travel = (state.velocity - obstacle.velocity) * frame.axes;
    const bool onAxis = concavity.axial && concavity.strength > 0 &&
                        length(concavity.offset) <= 4 * obstacle.slop(radius) &&
                        distanceFromAxis(travel) <= 1e-3 * std::abs(travel.y) && travel.y * normal.y < 0;
    return onAxis ? glm::sign(normal.y) * frame.axes[1] : closest.normal;
}

} // namespace

double TrajectoryPlanner::maxDuration(double radius, const State& state, const Vec& force, double range) const {
    const double inRange = timeToFall(range * radius, -length(state.velocity), -length(force));
    return std::min(std::max(inRange, environment->tickLength), maxArcDuration);
}

bool TrajectoryPlanner::plan(Arc& arc, PlanState& plan, const Body& body, State state, double time, double range) {
    const Medium& medium = environment->medium;
    const Vec force = freeForce(body, medium, state);
    StepControl control{time, maxDuration(body.radius, state, force, range), plan.stepHint};
    findContacts(plan, body, state, time, arc.start, force);

    bool rests = false;
    switch (chooseSupport(body, state, time, force)) {
    case Support::None:
        rests = force == Vec(0) && state.velocity == Vec(0) && state.spin == Vec(0);
        planFlight(arc, state, control, body, medium);
        break;
    case Support::One:
        rests = lasting->rests();
        if (!rests) lasting->plan(arc, state, control, medium);
        break;
    case Support::Several:
        rests = planMultiContact(arc, state, control, body, supports,
                                 [&](const State& at, double) { return freeForce(body, medium, at); });
        state = arc.state(time);
        break;
    }
    if (rests) arc.setParabola({state.position}, {}, time, time + environment->tickLength);
    plan.stepHint = control.stepHint;
    finish(arc, plan, body.radius);
    plan.inFlight = !rests && !plan.supported && plan.next.obstacle == noId;
    if (!rests || plan.next.obstacle != noId || arc.end < environment->tickEnd) return false;
    arc.end = never;
    return true;
}

void TrajectoryPlanner::findContacts(PlanState& plan, const Body& body, State& state, double time, double lastStart,
                                     const Vec& force) {
    if (std::abs(time - lastStart) > instant) plan.instantImpacts = 0;
    jammed = plan.instantImpacts >= maxInstantImpacts;
    contacts.clear();
    if (plan.inFlight && !jammed) return;
    if (std::exchange(plan.placed, false)) contactFinder.leaveSolids(body.radius, state, time);
    if (plan.supported && plan.supports) contactFinder.crossBends(*plan.supports, body, state, time, force);
    const double maxSpeed = hopSpeed(body.radius, length(force)) + skinOf(body.radius, state.position, state.velocity) +
                            (plan.supported ? 1e-9 * length(state.velocity) : 0);
    contactFinder.find(body, state, time, force, jammed ? never : maxSpeed, contacts);
}

bool TrajectoryPlanner::avoidsContacts(const Body& body, const State& state, double time, const Vec& force,
                                       const Vec& acceleration, const SurfaceContact* support) const {
    return std::all_of(contacts.begin(), contacts.end(), [&](const SurfaceContact& contact) {
        if (&contact == support) return true;
        const auto loads = LastingContact(body, contact, state, time, force).loadsAt(state, time, force);
        return loads.load - dot(acceleration - force, loads.normal) <= 1e-12 * length(force);
    });
}

TrajectoryPlanner::Support TrajectoryPlanner::chooseSupport(const Body& body, State& state, double time,
                                                            const Vec& force) {
    supports.clear();
    lasting.reset();
    if (contacts.empty() || (!jammed && avoidsContacts(body, state, time, force, force, nullptr))) return Support::None;
    for (const SurfaceContact& contact : contacts) {
        if (jammed) break;
        LastingContact trial(body, contact, state, time, force);
        const double load = trial.loadsAt(state, time, force).load;
        if (load <= 0) continue;
        if (contacts.size() == 1 &&
            contact.normalSpeed(state, time) > hopSpeed(body.radius, load) + 1e-9 * length(state.velocity)) {
            return Support::None;
        }
        State settled = state;
        const Vec acceleration = trial.settle(settled, time, force);
        if (!avoidsContacts(body, settled, time, force, acceleration, &contact)) continue;
        // Settling on one surface must not throw the ball at another, or the two would trade it for ever.
        const double skin = skinOf(body.radius, settled.position, settled.velocity);
        const auto closes = [&](const SurfaceContact& other) {
            return &other != &contact && other.normalSpeed(settled, time) < -skin;
        };
        if (std::any_of(contacts.begin(), contacts.end(), closes)) continue;
        state = settled;
        supports.push_back(contact);
        lasting = trial;
        return Support::One;
    }
    supports = contacts;
    return Support::Several;
}

void TrajectoryPlanner::finish(Arc& arc, PlanState& plan, double radius) {
    plan.next = impactFinder.shorten(arc, radius, supports);
    plan.supported = !supports.empty();
    const auto isSmooth = [](const SurfaceContact& support) { return support.smoothing.smooth; };
    if (plan.supports) plan.supports->entries.clear();
    if (std::none_of(supports.begin(), supports.end(), isSmooth)) return;
    if (!plan.supports) plan.supports = std::make_unique<Supports>();
    for (const SurfaceContact& support : supports) {
        plan.supports->entries.push_back({support.id, support.obstacle->surface, support.patch});
    }
}

ObstacleImpact TrajectoryPlanner::meetObstacle(const Arc& arc, PlanState& plan, const Body& body,
                                               const Vec& force) const {
    const double time = arc.end;
    const State state = arc.state(time);
    const Obstacle& obstacle = environment->obstacles[plan.next.obstacle];
    ClosestPoint closest = obstacle.closest(plan.next.part, state.position, time);
    const Vec single = closest.normal;
    closest.normal = meanNormal(obstacle, closest, state, time, body.radius);
    const Vec point = state.position - body.radius * single;
    const Vec surfaceVelocity = obstacle.velocityAt(point, time);
    const double speed = dot(surfaceVelocity - state.velocity, closest.normal);

    const SurfaceContact contact{plan.next.obstacle, &obstacle, {plan.next.part, closest.feature}, closest, {}};
    const double load = LastingContact(body, contact, state, time, force).loadsAt(state, time, force).load;
    const double minBounceSpeed = hopSpeed(body.radius, plan.supported ? std::max(length(force), load) : load);
    // A lift that speeds up smoothly does so in a step each tick, and those steps must not toss what it carries.
    const bool carried = speed <= 2 * std::min(obstacle.speedChange, load * environment->tickLength);
    const double restitution = body.restitution * obstacle.restitution;
    const bool bounces = restitution * speed > minBounceSpeed && !carried;

    plan.inFlight = bounces && !plan.supported;
    if (plan.instantImpacts < maxInstantImpacts) ++plan.instantImpacts;
    return {{closest.normal, bounces ? restitution : 0, body.friction * obstacle.friction},
            point,
            surfaceVelocity,
            speed > minBounceSpeed && !carried ? speed : 0};
}

} // namespace deuce::detail::physics
