#include "dynamics/crowd.hpp"

namespace deuce::detail::physics {
namespace {

/// A way apart for two balls at one point. It is nearly level, so that they do not end up stacked.
Vec anyWayApart(Id first, Id second) {
    const std::uint32_t bits = (first * 0x9E3779B1U) ^ (second * 0x85EBCA77U);
    return unit({(bits >> 22U) - 511.5, 0, (bits >> 12U & 1023U) - 511.5});
}

} // namespace

void Crowd::seatMembers() {
    seats.clear();
    fixtureKeys.clear();
    solver.movers.clear();
    solver.drives.clear();
    solver.pairs.clear();
    solver.walls.clear();
    const double dt = around.dt;
    for (const Id ball : enrolled) {
        const Member& member = members[ball];
        const Body& body = balls.details[ball].body;
        const State state = balls.arcs[ball].state(around.tickEnd());
        seatOf[ball] = static_cast<Id>(seats.size());
        seats.push_back({member.position, body.radius, static_cast<float>(body.friction), balls.details[ball].hitsBalls,
                         balls.details[ball].reports, seatOf[ball]});

        Vec force = around.physics.gravity;
        if (feelsAir(body, around.physics)) {
            // However light the ball, air cannot do more in a tick than bring it to the wind's speed.
            const Vec air = airForce(body, around.physics, state);
            if (air != Vec(0)) force += air / (1 + dt * length(air) / distance(state.velocity, around.physics.wind));
        }
        const auto spinMobility = static_cast<float>(1 / (body.inertia * body.mass));
        solver.movers.push_back({.velocity = state.velocity,
                                 .mobility = static_cast<float>(1 / body.mass),
                                 .rim = body.radius * state.spin,
                                 .spinMobility = spinMobility,
                                 .share = static_cast<float>((around.tickEnd() - member.since) / dt)});
        const auto resistance = static_cast<float>(std::max(body.rollingResistance, leastRollingResistance));
        const double reach = dt * (length(state.velocity) + dt * length(force)) + body.radius / 2;
        solver.drives.push_back({force, resistance * member.load * spinMobility, static_cast<float>(reach)});
    }
}

/// Gives a contact the forces that it had in the last tick. Returns whether it had any.
bool Crowd::recall(CrowdSolver::Contact& contact, Id key) const {
    for (const Memory& memory : members[enrolled[contact.first]].memories) {
        if (memory.key != key) continue;
        contact.push = memory.push;
        contact.grip = memory.grip;
        return true;
    }
    return false;
}

/// Jostling is no impact.
double Crowd::softestBlow(double radius) const { return 2 * length(around.physics.gravity) * around.dt + radius; }

Id Crowd::addFixture(Id key, const CrowdSolver::Mover& mover) {
    fixtureKeys.push_back(key);
    solver.movers.push_back(mover);
    return static_cast<Id>(solver.movers.size() - 1);
}

/// A dozing ball bears an awake one as an obstacle would, so that the still part of a pile can sleep.
void Crowd::leanOnSleeper(Id seat, Id sleeper) {
    Seat& own = seats[seat];
    own.bySleeper = true;
    const Body& body = balls.details[sleeper].body;
    const Vec offset = own.position - members[sleeper].position;
    const double gap = length(offset) - own.radius - body.radius;
    if (gap > solver.drives[seat].reach - 0.45 * own.radius || offset == Vec(0) || !balls.details[sleeper].hitsBalls)
        return;
    CrowdSolver::Contact& pair = solver.pairs.emplace_back(CrowdSolver::Contact{
        seat, addFixture(sleeper, {}), unit(offset), static_cast<float>(gap),
        own.friction * static_cast<float>(body.friction), static_cast<float>(std::min(own.radius, body.radius))});
    if (recall(pair, sleeper)) return;
    for (const Memory& memory : members[sleeper].memories) {
        if (memory.key != enrolled[seat]) continue;
        pair.push = memory.push;
        pair.grip = -memory.grip;
    }
}

void Crowd::findPairs(Id seat, std::vector<Hit>& hits) {
    const Id ball = enrolled[seat];
    const Seat& own = seats[seat];
    const double fall = length(around.physics.gravity) * squared(around.dt);
    for (const Id other : members[ball].neighbours) {
        if (balls.modes[other] == Mode::Dozing) leanOnSleeper(seat, other);
        if (balls.modes[other] != Mode::Crowded) continue;
        const Id theirSeat = seatOf[other];
        const Seat& theirs = seats[theirSeat];
        // The pair is the smaller ball's to find, as a large one may know only some of its neighbours.
        if (!theirs.hitsBalls || std::pair(theirs.radius, theirSeat) <= std::pair(own.radius, seat)) continue;

        const Vec offset = own.position - theirs.position;
        const double apart = length(offset);
        const Vec normal = apart > 0 ? offset * (1 / apart) : anyWayApart(ball, other);
        const double gap = apart - own.radius - theirs.radius;
        const Vec velocity(solver.movers[seat].velocity - solver.movers[theirSeat].velocity);
        if (gap > 0.05 * own.radius + fall + around.dt * length(velocity)) continue;

        CrowdSolver::Contact& pair = solver.pairs.emplace_back(
            CrowdSolver::Contact{seat, theirSeat, normal, static_cast<float>(gap), own.friction * theirs.friction,
                                 static_cast<float>(own.radius)});
        if (recall(pair, other) || !(own.reports || theirs.reports)) continue;
        const double speed = -dot(velocity, normal);
        if (speed <= softestBlow(own.radius) || gap > speed * around.dt) continue;
        const double time = around.now + std::max(gap, 0.0) / speed;
        const Vec point = own.position - own.radius * normal;
        if (own.reports) hits.push_back({ball, other, true, time, point, normal, speed});
        if (theirs.reports) hits.push_back({other, ball, true, time, point, -normal, speed});
    }
}

void Crowd::findWalls(Id seat, std::vector<Hit>& hits) {
    const Seat& own = seats[seat];
    const double since = members[enrolled[seat]].since;
    const double reach = solver.drives[seat].reach;
    around.tree.forEachOverlapping(Aabb::around(own.position, Vec(own.radius + reach)), [&](Id id) {
        const Obstacle& obstacle = around.obstacles[id];
        const Nearest near = obstacle.nearest(own.position, since);
        const double gap = near.distance - own.radius;
        const Vec point = own.position - near.distance * near.normal;
        const Vec surfaceVelocity = obstacle.velocityAt(point, since);
        if (gap > reach + around.dt * length(surfaceVelocity)) return;

        const Id surface = addFixture(~id, {.velocity = surfaceVelocity, .share = solver.movers[seat].share});
        CrowdSolver::Contact& wall = solver.walls.emplace_back(
            CrowdSolver::Contact{seat, surface, near.normal, static_cast<float>(gap),
                                 own.friction * static_cast<float>(obstacle.friction), static_cast<float>(own.radius)});
        if (recall(wall, ~id) || !own.reports) return;
        const double speed = dot(surfaceVelocity - Vec(solver.movers[seat].velocity), near.normal);
        if (speed <= softestBlow(own.radius) || gap > speed * (around.tickEnd() - since)) return;
        hits.push_back({enrolled[seat], id, false, since + std::max(gap, 0.0) / speed, point, near.normal, speed});
    });
}

void Crowd::rememberContacts() {
    for (const Id ball : enrolled) {
        members[ball].memories.clear();
        members[ball].load = 0;
    }
    for (const std::vector<CrowdSolver::Contact>* contacts : {&solver.pairs, &solver.walls}) {
        for (const CrowdSolver::Contact& contact : *contacts) {
            if (contact.push == 0) continue;
            Member& member = members[enrolled[contact.first]];
            member.memories.push_back({keyOf(contact.second), contact.push, contact.grip});
            member.load += contact.push;
            if (contact.second < seats.size()) members[enrolled[contact.second]].load += contact.push;
        }
    }
}

} // namespace deuce::detail::physics
