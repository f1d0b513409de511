#include "dynamics/pile.hpp"

namespace deuce::detail::physics {
namespace {

/// A way apart for two balls at one point. It is nearly level, so that they do not end up stacked.
Vec anyWayApart(Id first, Id second) {
    const std::uint32_t bits = (first * 0x9E3779B1U) ^ (second * 0x85EBCA77U);
    return unit({(bits >> 22U) - 511.5, 0, (bits >> 12U & 1023U) - 511.5});
}

} // namespace

void Pile::seatMembers() {
    seats.clear();
    fixtureKeys.clear();
    solver.movers.clear();
    solver.drives.clear();
    solver.pairs.clear();
    solver.walls.clear();
    const double dt = environment.dt;
    for (const Id ball : enrolled) {
        const Member& member = members[ball];
        const Body& body = balls.details[ball].body;
        const State state = balls.arcs[ball].state(environment.tickEnd());
        seatOf[ball] = static_cast<Id>(seats.size());
        seats.push_back({member.position, body.radius, static_cast<float>(body.friction), balls.details[ball].hitsBalls,
                         balls.details[ball].reports, seatOf[ball]});

        Vec force = environment.medium.gravity;
        if (feelsAir(body, environment.medium)) {
            // However light the ball, air cannot do more in a tick than bring it to the wind's speed.
            const Vec air = airForce(body, environment.medium, state);
            if (air != Vec(0))
                force += air / (1 + dt * length(air) / distance(state.velocity, environment.medium.wind));
        }
        const auto invInertia = static_cast<float>(1 / (body.inertia * body.mass));
        solver.movers.push_back({.velocity = state.velocity,
                                 .invMass = static_cast<float>(1 / body.mass),
                                 .rim = body.radius * state.spin,
                                 .invInertia = invInertia,
                                 .share = static_cast<float>((environment.tickEnd() - member.since) / dt)});
        const auto resistance = static_cast<float>(std::max(body.rollingResistance, minRollingResistance));
        const double reach = dt * (length(state.velocity) + dt * length(force)) + body.radius / 2;
        solver.drives.push_back({force, resistance * member.load * invInertia, static_cast<float>(reach)});
    }
}

/// Gives a contact the forces that it had in the last tick. Returns whether it had any.
bool Pile::recall(PileSolver::Contact& contact, Id key) const {
    for (const WarmStart& cached : members[enrolled[contact.first]].warmStarts) {
        if (cached.key != key) continue;
        contact.normalImpulse = cached.normalImpulse;
        contact.frictionImpulse = cached.frictionImpulse;
        return true;
    }
    return false;
}

/// Jostling is no impact.
double Pile::softestBlow(double radius) const {
    return 2 * length(environment.medium.gravity) * environment.dt + radius;
}

Id Pile::addFixture(Id key, const PileSolver::Mover& mover) {
    fixtureKeys.push_back(key);
    solver.movers.push_back(mover);
    return static_cast<Id>(solver.movers.size() - 1);
}

/// A sleeping ball bears an awake one as an obstacle would, so that the still part of a pile can sleep.
void Pile::leanOnSleeper(Id seat, Id sleeper) {
    Seat& own = seats[seat];
    own.bySleeper = true;
    const Body& body = balls.details[sleeper].body;
    const Vec offset = own.position - members[sleeper].position;
    const double gap = length(offset) - own.radius - body.radius;
    if (gap > solver.drives[seat].reach - 0.45 * own.radius || offset == Vec(0) || !balls.details[sleeper].hitsBalls)
        return;
    PileSolver::Contact& pair = solver.pairs.emplace_back(PileSolver::Contact{
        seat, addFixture(sleeper, {}), unit(offset), static_cast<float>(gap),
        own.friction * static_cast<float>(body.friction), static_cast<float>(std::min(own.radius, body.radius))});
    if (recall(pair, sleeper)) return;
    for (const WarmStart& cached : members[sleeper].warmStarts) {
        if (cached.key != enrolled[seat]) continue;
        pair.normalImpulse = cached.normalImpulse;
        pair.frictionImpulse = -cached.frictionImpulse;
    }
}

void Pile::findPairs(Id seat, std::vector<Hit>& hits) {
    const Id ball = enrolled[seat];
    const Seat& own = seats[seat];
    const double fall = length(environment.medium.gravity) * squared(environment.dt);
    for (const Id other : members[ball].neighbours) {
        if (balls.modes[other] == Mode::Sleeping) leanOnSleeper(seat, other);
        if (balls.modes[other] != Mode::Piled) continue;
        const Id theirSeat = seatOf[other];
        const Seat& theirs = seats[theirSeat];
        // The pair is the smaller ball's to find, as a large one may know only some of its neighbours.
        if (!theirs.hitsBalls || std::pair(theirs.radius, theirSeat) <= std::pair(own.radius, seat)) continue;

        const Vec offset = own.position - theirs.position;
        const double apart = length(offset);
        const Vec normal = apart > 0 ? offset * (1 / apart) : anyWayApart(ball, other);
        const double gap = apart - own.radius - theirs.radius;
        const Vec velocity(solver.movers[seat].velocity - solver.movers[theirSeat].velocity);
        if (gap > 0.05 * own.radius + fall + environment.dt * length(velocity)) continue;

        PileSolver::Contact& pair = solver.pairs.emplace_back(
            PileSolver::Contact{seat, theirSeat, normal, static_cast<float>(gap), own.friction * theirs.friction,
                                static_cast<float>(own.radius)});
        if (recall(pair, other) || !(own.reports || theirs.reports)) continue;
        const double speed = -dot(velocity, normal);
        if (speed <= softestBlow(own.radius) || gap > speed * environment.dt) continue;
        const double time = environment.now + std::max(gap, 0.0) / speed;
        const Vec point = own.position - own.radius * normal;
        if (own.reports) hits.push_back({ball, other, true, time, point, normal, speed});
        if (theirs.reports) hits.push_back({other, ball, true, time, point, -normal, speed});
    }
}

void Pile::findWalls(Id seat, std::vector<Hit>& hits) {
    const Seat& own = seats[seat];
    const double since = members[enrolled[seat]].since;
    const double reach = solver.drives[seat].reach;
    environment.tree.forEachOverlapping(Aabb::around(own.position, Vec(own.radius + reach)), [&](Id id) {
        const Obstacle& obstacle = environment.obstacles[id];
        const ClosestPoint closest = obstacle.closest(own.position, since);
        const double gap = closest.distance - own.radius;
        const Vec point = own.position - closest.distance * closest.normal;
        const Vec surfaceVelocity = obstacle.velocityAt(point, since);
        if (gap > reach + environment.dt * length(surfaceVelocity)) return;

        const Id surface = addFixture(~id, {.velocity = surfaceVelocity, .share = solver.movers[seat].share});
        PileSolver::Contact& wall = solver.walls.emplace_back(
            PileSolver::Contact{seat, surface, closest.normal, static_cast<float>(gap),
                                own.friction * static_cast<float>(obstacle.friction), static_cast<float>(own.radius)});
        if (recall(wall, ~id) || !own.reports) return;
        const double speed = dot(surfaceVelocity - Vec(solver.movers[seat].velocity), closest.normal);
        if (speed <= softestBlow(own.radius) || gap > speed * (environment.tickEnd() - since)) return;
        hits.push_back({enrolled[seat], id, false, since + std::max(gap, 0.0) / speed, point, closest.normal, speed});
    });
}

void Pile::rememberContacts() {
    for (const Id ball : enrolled) {
        members[ball].warmStarts.clear();
        members[ball].load = 0;
    }
    for (const std::vector<PileSolver::Contact>* contacts : {&solver.pairs, &solver.walls}) {
        for (const PileSolver::Contact& contact : *contacts) {
            if (contact.normalImpulse == 0) continue;
            Member& member = members[enrolled[contact.first]];
            member.warmStarts.push_back({keyOf(contact.second), contact.normalImpulse, contact.frictionImpulse});
            member.load += contact.normalImpulse;
            if (contact.second < seats.size()) members[enrolled[contact.second]].load += contact.normalImpulse;
        }
    }
}

} // namespace deuce::detail::physics
