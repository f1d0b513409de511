#include "dynamics/trajectory_planner.hpp"

#include "dynamics/impulse.hpp"
#include "dynamics/lasting_contact.hpp"
#include "dynamics/time_of_impact.hpp"

namespace deuce::detail::physics {
namespace {

constexpr double maxArcDuration = 1; // Seconds.
/// A ball that is struck this often in one instant is jammed, and stops bouncing.
constexpr int maxInstantImpacts = 64;
constexpr double instant = 1e-9; // Seconds.

/// Whether two normals are so alike that their surfaces may be one, but for a `slop` between them.
bool flush(const Vec& first, const Vec& second, double radius, double slop) {
    return (1 - dot(first, second)) * radius <= 2 * slop;
}

double speedAlongNormal(const SurfaceContact& contact, const State& state, double time) {
    return dot(contact.closest.normal, state.velocity - contact.obstacle->velocityAt(state.position, time));
}

} // namespace

bool TrajectoryPlanner::plan(Arc& arc, PlanState& plan, const Body& body, const State& state, double time,
                             double range) {
    const Vec force = freeForce(body, environment.medium, state);
    const double inRange = timeToFall(range, -length(state.velocity), -length(force));
    InitialState initial{state, time, std::min(std::max(inRange, environment.dt), maxArcDuration), plan.stepHint};

    if (std::abs(time - arc.start) > instant) plan.instantImpacts = 0;
    contacts.clear();
    const bool jammed = plan.instantImpacts >= maxInstantImpacts;
    if (!plan.inFlight || jammed) findContacts(body, initial.state, time, jammed);
    const bool restsOnContacts = !contacts.empty() && planOnContacts(arc, initial, body, jammed);
    const bool floats = contacts.empty() && force == Vec(0) && state.velocity == Vec(0) && state.spin == Vec(0);
    const bool rests = restsOnContacts || floats;
    plan.nextObstacle = noId;
    plan.supported = !contacts.empty();
    if (rests) {
        arc.setParabola({initial.state.position}, {}, time, time + environment.dt);
    } else if (contacts.empty()) {
        planFlight(arc, initial, body, environment.medium);
    }
    plan.stepHint = initial.stepHint;
    endAtFirstImpact(arc, plan, body);
    plan.inFlight = !rests && !plan.supported && plan.nextObstacle == noId;
    if (!rests || plan.nextObstacle != noId) return false;
    arc.end = never;
    return true;
}

/// Moves a ball that was put inside obstacles to their surface, and adds no speed.
bool TrajectoryPlanner::depenetrate(const Body& body, State& state, double time) const {
    bool pushed = false;
    environment.tree.forEachOverlapping(Aabb::around(state.position, Vec(body.radius)), [&](Id id) {
        const Obstacle& obstacle = environment.obstacles[id];
        const ClosestPoint closest = obstacle.closest(state.position, time);
        if (closest.distance >= body.radius - 2 * obstacle.slop(body.radius)) return;
        state.position += (body.radius - closest.distance) * closest.normal;
        pushed = true;
    });
    return pushed;
}

/// Of two flush surfaces, the ball is on the flat one or else the nearer.
void TrajectoryPlanner::addContact(const SurfaceContact& contact, double radius) {
    const auto rank = [](const SurfaceContact& of) {
        return std::pair(!of.obstacle->isFlat(of.closest.feature), of.closest.distance);
    };
    for (SurfaceContact& known : contacts) {
        const double slop = std::max(known.obstacle->slop(radius), contact.obstacle->slop(radius));
        if (!flush(known.closest.normal, contact.closest.normal, radius, slop)) continue;
        const bool touching = known.touching || contact.touching;
        if (rank(contact) < rank(known)) known = contact;
        known.touching = touching;
        return;
    }
    if (contacts.size() < maxContacts) contacts.push_back(contact);
}

void TrajectoryPlanner::findContacts(const Body& body, State& state, double time, bool jammed) {
    const double radius = body.radius;
    bool sunk = false;
    const auto consider = [&](Id id) {
        const Obstacle& obstacle = environment.obstacles[id];
        const ClosestPoint closest = obstacle.closest(state.position, time);
        const double gap = closest.distance - radius;
        const double slop = obstacle.slop(radius);
        if (gap > slop) return;
        sunk = sunk || gap < -2 * slop;
        const SurfaceContact contact{id, &obstacle, closest, gap <= minHop * radius};
        const double minBounceSpeed = hopSpeed(radius, length(freeForce(body, environment.medium, state))) +
                                      skinOf(radius, state.position, state.velocity);
        if (jammed || std::abs(speedAlongNormal(contact, state, time)) <= minBounceSpeed) addContact(contact, radius);
    };
    const auto search = [&] {
        contacts.clear();
        environment.tree.forEachOverlapping(Aabb::around(state.position, Vec(radius * 1.001)), consider);
        std::erase_if(contacts, [](const SurfaceContact& contact) { return !contact.touching; });
    };
    search();
    if (!sunk) return;
    for (int round = 0; round < 8 && depenetrate(body, state, time);) ++round;
    search();
}

bool TrajectoryPlanner::avoidsContacts(const Body& body, const State& state, double time, const Vec& acceleration,
                                       Id support) const {
    return std::all_of(contacts.begin(), contacts.end(), [&](const SurfaceContact& contact) {
        if (contact.id == support) return true;
        const auto loads =
            LastingContact(body, environment.medium, *contact.obstacle, contact.closest.feature).loadsAt(state, time);
        return loads.load - dot(acceleration - loads.force, loads.normal) <= 1e-12 * length(loads.force);
    });
}

/// Takes the simplest motion that presses into nothing: flight, or else one surface, or else all of them.
bool TrajectoryPlanner::planOnContacts(Arc& arc, InitialState& initial, const Body& body, bool jammed) {
    const State& state = initial.state;
    const double time = initial.time;
    if (jammed) return planMultiContact(arc, initial, body, environment.medium, contacts);

    if (avoidsContacts(body, state, time, freeForce(body, environment.medium, state), noId)) {
        contacts.clear();
        return false;
    }
    for (const SurfaceContact contact : contacts) {
        LastingContact lasting(body, environment.medium, *contact.obstacle, contact.closest.feature);
        const double load = lasting.loadsAt(state, time).load;
        if (load <= 0) continue;
        if (contacts.size() == 1 &&
            speedAlongNormal(contact, state, time) > hopSpeed(body.radius, load) + 1e-12 * length(state.velocity)) {
            contacts.clear();
            return false;
        }
        State settled = state;
        const Vec acceleration = lasting.settle(settled, time);
        if (!avoidsContacts(body, settled, time, acceleration, contact.id)) continue;
        // Settling on one surface must not throw the ball at another, or the two would trade it for ever.
        const double skin = skinOf(body.radius, settled.position, settled.velocity);
        const auto closes = [&](const SurfaceContact& other) { return speedAlongNormal(other, settled, time) < -skin; };
        if (std::any_of(contacts.begin(), contacts.end(), closes)) continue;
        initial.state = settled;
        contacts.assign(1, contact);
        if (!lasting.rests()) lasting.plan(arc, initial);
        return lasting.rests();
    }
    return planMultiContact(arc, initial, body, environment.medium, contacts);
}

void TrajectoryPlanner::endAtFirstImpact(Arc& arc, PlanState& plan, const Body& body) const {
    const auto stopAt = [&](double time, Id nextObstacle) {
        if (time > arc.end || (time == arc.end && plan.nextObstacle != noId)) return;
        arc.end = time;
        plan.nextObstacle = nextObstacle;
    };
    environment.tree.forEachOverlapping(arc.bounds(arc.start).grown(body.radius * 1.001), [&](Id id) {
        const Obstacle& obstacle = environment.obstacles[id];
        if (obstacle.moves()) stopAt(environment.tickEnd(), noId); // Its next move is not known yet.
        if (std::any_of(contacts.begin(), contacts.end(),
                        [&](const SurfaceContact& contact) { return contact.id == id; }))
            return;
        const ImpactTime impact = timeOfImpact(arc, body.radius, obstacle);
        if (impact.hit && !contacts.empty()) {
            // The joint between two flush surfaces is no bump.
            const double slop = obstacle.slop(body.radius);
            const Vec position = arc.position(impact.time);
            const Vec normal = obstacle.closest(position, impact.time).normal;
            const auto joins = [&](const SurfaceContact& contact) {
                return flush(contact.obstacle->closest(position, impact.time).normal, normal, body.radius, slop);
            };
            if (std::any_of(contacts.begin(), contacts.end(), joins)) {
                const ImpactTime deeper = timeOfImpact(arc, body.radius - slop, obstacle);
                return stopAt(deeper.time, deeper.hit ? id : noId);
            }
        }
        stopAt(impact.time, impact.hit ? id : noId);
    });
}

Hit TrajectoryPlanner::resolveImpact(const Arc& arc, PlanState& plan, const Body& body, State& state) const {
    const double time = arc.end;
    const Obstacle& obstacle = environment.obstacles[plan.nextObstacle];
    const ClosestPoint closest = obstacle.closest(state.position, time);
    const Vec point = state.position - body.radius * closest.normal;
    const Vec surfaceVelocity = obstacle.velocityAt(point, time);
    const double speed = dot(surfaceVelocity - state.velocity, closest.normal);

    const auto loads = LastingContact(body, environment.medium, obstacle, closest.feature).loadsAt(state, time);
    const double minBounceSpeed = hopSpeed(body.radius, plan.supported ? length(loads.force) : loads.load);
    // A lift that speeds up smoothly does so in a step each tick, and those steps must not toss what it carries.
    const bool carried = speed <= 2 * std::min(obstacle.speedChange, loads.load * environment.dt);
    const double restitution = body.restitution * obstacle.restitution;
    const bool bounces = restitution * speed > minBounceSpeed && !carried;
    rebound(body, state, surfaceVelocity,
            {closest.normal, bounces ? restitution : 0, body.friction * obstacle.friction});

    plan.inFlight = bounces && !plan.supported;
    if (plan.instantImpacts < maxInstantImpacts) ++plan.instantImpacts;
    const bool counts = speed > minBounceSpeed && !carried;
    return {noId, plan.nextObstacle, false, time, point, closest.normal, counts ? speed : 0};
}

} // namespace deuce::detail::physics
