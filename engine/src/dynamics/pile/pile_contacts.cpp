#include "dynamics/pile/pile.hpp"

#include <numeric>

namespace deuce::detail::physics {
namespace {

/// A slab has about this many balls, which fit in a core's own cache. A pile of under two slabs is solved as one.
constexpr std::size_t ballsPerSlab = 1024;
/// In radii: a narrower slab would have many contacts that skip its neighbour, and those run on one thread.
constexpr double minSlabWidth = 6;
/// The balls are sorted into this many bins along the pile's longest side, and the slabs are cut from that order.
constexpr std::size_t slabBins = 1024;
/// In radii: two balls that are nearer than this get a contact even if they are not closing.
constexpr double contactMargin = 0.05;
/// In radii: how far a ball may be pushed in one step, beyond what its own speed would take it.
constexpr double pushReach = 0.5;

/// Balls that were put inside one another on a floor are in one layer, which would only ever be pushed sideways.
/// A small tilt lets them climb out of it.
Vec separatingNormal(const Vec& offset, double apart, double depth, const Vec& gravity, Id first, Id second) {
    if (apart == 0) return scatteredDirection(first, second);
    const Vec normal = offset * (1 / apart);
    if (depth < 0.1) return normal;
    const Vec down = unit(gravity);
    return std::abs(dot(normal, down)) < 0.01 ? unit(normal + 0.2 * scatteredDirection(first, second).y * down)
                                              : normal;
}

} // namespace

void Pile::assignSlots() {
    const auto count = static_cast<Id>(listed.size());
    slots.resize(count);
    if (count > 0) spheres.resize(balls.arcs.size());
    slabStarts = {0, count};
    if (count < 2 * ballsPerSlab) {
        for (Id slot = 0; slot < count; ++slot) slotOf[slots[slot].ball = listed[slot]] = slot;
        return;
    }
    Aabb box;
    for (const Id ball : listed) {
        const Vec& position = spheres[ball].position = members[ball].position;
        box = box.joined({position, position});
    }
    const Vec size = box.max - box.min;
    int axis = 0;
    while (axis < 2 && size[axis] < maxOf(size)) ++axis;
    const double scale = size[axis] > 0 ? (slabBins - 1) / size[axis] : 0;
    const auto binOf = [&](Id place) {
        return static_cast<std::size_t>((spheres[listed[place]].position[axis] - box.min[axis]) * scale);
    };
    binStarts.assign(slabBins + 1, 0);
    for (Id place = 0; place < count; ++place) ++binStarts[binOf(place) + 1];
    std::partial_sum(binStarts.begin(), binStarts.end(), binStarts.begin());

    // Half of the slabs run at once, so a multiple of four keeps two threads busy.
    const double widths = size[axis] / (minSlabWidth * balls.details[listed.front()].body.radius);
    const auto wanted = static_cast<Id>(std::min(static_cast<double>(count) / ballsPerSlab, widths));
    const Id slabs = std::max<Id>((wanted + 1) / 4 * 4, 4);
    slabStarts.resize(slabs + 1);
    for (Id slab = 0; slab < slabs; ++slab) slabStarts[slab] = count / slabs * slab / 4 * 4;
    slabStarts.back() = count;
    // Within a slab the balls keep the order of their ids, in which their data lies in memory.
    std::vector<Id>& next = scratch.front().found;
    next = slabStarts;
    for (Id place = 0; place < count; ++place) {
        const Id rank = binStarts[binOf(place)]++;
        Id slab = std::min(rank / (count / slabs), slabs - 1);
        if (rank >= slabStarts[slab + 1]) ++slab;
        slotOf[listed[place]] = next[slab]++;
    }
    for (const Id ball : listed) slots[slotOf[ball]].ball = ball;
}

void Pile::loadBall(Id slot) {
    const Id ball = slots[slot].ball;
    const Member& member = members[ball];
    const Ball& details = balls.details[ball];
    const Body& body = details.body;
    const Medium& medium = environment.medium;
    const double dt = environment.dt;
    const State state = balls.arcs[ball].state(environment.stepEnd);

    Vec force = medium.gravity;
    if (feelsAir(body, medium)) {
        // However light the ball, air cannot do more in a step than bring it to the wind's speed.
        const Vec air = airForce(body, medium, state);
        if (air != Vec(0)) force += air / (1 + dt * length(air) / distance(state.velocity, medium.wind));
    }
    const Vec rim = body.radius * state.spin;
    const double speed = length(state.velocity);
    const double gapShare = contactMargin / 2 * body.radius + dt * (speed + dt * length(medium.gravity) / 2);
    spheres[ball] = {member.position, static_cast<float>(body.radius + gapShare), member.placedAt};
    slots[slot] = {.ball = ball,
                   .group = details.group,
                   .position = member.position,
                   .radius = static_cast<float>(body.radius),
                   .freeSpeed = member.load == 0 ? static_cast<float>(speed) : 0,
                   .since = member.since,
                   .reach = dt * (speed + dt * length(force)) + pushReach * body.radius,
                   .friction = static_cast<float>(body.friction),
                   .hitsBalls = details.hitsBalls,
                   .reports = details.reports,
                   .newlyPlaced = static_cast<std::int32_t>(member.placedAt - placementsSolved) > 0,
                   .kineticEnergy = body.mass / 2 * (squared(state.velocity) + body.inertia * squared(rim))};
    const auto invInertia = static_cast<float>(1 / (body.inertia * body.mass));
    const auto resistance = static_cast<float>(std::max(body.rollingResistance, minRollingResistance));
    solver.setBall(slot, {state.velocity, static_cast<float>(1 / body.mass), rim, invInertia, force,
                          resistance * member.load * invInertia,
                          static_cast<float>((environment.stepEnd - member.since) / dt)});
}

void Pile::loadGroups() {
    std::size_t count = 0;
    for (Id id = 0; id < groups.all.size(); ++id) {
        const Group& group = groups.all[id];
        if (balls.modes[group.balls.front()] != Mode::Piled) continue;
        if (links.entries.size() == count) links.entries.emplace_back();
        PileLinks::Entry& entry = links.entries[count++];
        entry.group = id;
        entry.since = members[group.balls.front()].since;
        entry.slots.clear();
        entry.starts.clear();
        // A link can hand any ball the speed of another, and a whip doubles it.
        double speed = 0;
        for (const Id ball : group.balls)
            speed = std::max(speed, length(balls.arcs[ball].velocity(environment.stepEnd)));
        for (const Id ball : group.freeBalls()) {
            entry.slots.push_back(slotOf[ball]);
            entry.starts.push_back(members[ball].position);
            Slot& slot = slots[slotOf[ball]];
            slot.reach = 2 * (slot.reach + (group.edges.empty() ? 0 : environment.dt * speed));
        }
    }
    links.entries.resize(count);
}

/// Gives a contact the forces that it had in the last step, when either ball may have been its first.
/// Returns whether it had any.
bool Pile::warmStart(PileContact& contact, Id other) const {
    const Id ball = slots[contact.first].ball;
    const auto copyFrom = [&](Id owner, Id key, float sign) {
        for (const WarmStart& cached : members[owner].warmStarts) {
            if (cached.key != key) continue;
            contact.normalForce = cached.normalForce;
            contact.frictionForce = sign * cached.frictionForce;
            return true;
        }
        return false;
    };
    return copyFrom(ball, contact.key, 1) || (other != noId && copyFrom(other, ball, -1));
}

/// Jostling is no impact.
double Pile::minImpactSpeed(double radius) const {
    return 2 * length(environment.medium.gravity) * environment.dt + radius;
}

/// A sleeping ball bears an awake one as an obstacle would, so that the still part of a pile can sleep.
void Pile::leanOnSleeper(std::size_t slab, Id slot, Id sleeper) {
    Slot& own = slots[slot];
    own.bySleeper = true;
    const Body& body = balls.details[sleeper].body;
    const Vec offset = own.position - members[sleeper].position;
    const double gap = length(offset) - own.radius - body.radius;
    if (gap > own.reach - (pushReach - contactMargin) * own.radius || offset == Vec(0) ||
        !balls.details[sleeper].hitsBalls)
        return;
    warmStart(solver.addContact(slab, {slot, noId, sleeper, unit(offset), static_cast<float>(gap),
                                       own.friction * static_cast<float>(body.friction),
                                       std::min(own.radius, static_cast<float>(body.radius))}),
              sleeper);
}

void Pile::addPair(std::size_t slab, Id slot, Id otherSlot) {
    const Slot& own = slots[slot];
    const Slot& theirs = slots[otherSlot];
    if (own.group != noId && own.group == theirs.group && groups.joinedByRod(own.ball, theirs.ball)) return;
    const float radius = std::min(own.radius, theirs.radius);
    const Vec offset = own.position - theirs.position;
    const double apart = length(offset);
    const double gap = apart - own.radius - theirs.radius;
    const Vec normal =
        separatingNormal(offset, apart, -gap / radius, environment.medium.gravity, own.ball, theirs.ball);
    PileContact& pair = solver.addContact(
        slab, {slot, otherSlot, theirs.ball, normal, static_cast<float>(gap), own.friction * theirs.friction, radius});
    if (warmStart(pair, own.newlyPlaced ? theirs.ball : noId) || !(own.reports || theirs.reports)) return;

    const double speed = -dot(Vec(solver.velocity(slot) - solver.velocity(otherSlot)), normal);
    if (speed <= minImpactSpeed(radius) || gap > speed * environment.dt) return;
    const double time = environment.now + std::max(gap, 0.0) / speed;
    const Vec point = own.position - static_cast<double>(own.radius) * normal;
    if (own.reports) scratch[slab].hits.push_back({own.ball, theirs.ball, Hit::Kind::Ball, time, point, normal, speed});
    if (theirs.reports)
        scratch[slab].hits.push_back({theirs.ball, own.ball, Hit::Kind::Ball, time, point, -normal, speed});
}

void Pile::findPairs(std::size_t slab, Id slot) {
    const Slot& own = slots[slot];
    const std::vector<Id>& neighbours = members[own.ball].neighbours;
    std::vector<Id>& near = scratch[slab].found;
    if (near.size() < neighbours.size()) near.resize(neighbours.size());
    // Most neighbours are too far, and which is unpredictable, so they are ruled out with no branch.
    const Sphere sphere = spheres[own.ball];
    std::size_t count = 0;
    for (const Id other : neighbours) {
        const Sphere& theirs = spheres[other];
        // Whichever was placed in the grid later is sure to list the other, so the pair is that one's to find.
        const int ours = static_cast<std::int32_t>(sphere.placedAt - theirs.placedAt) > 0 ? 1 : 0;
        const int within = squared(sphere.position - theirs.position) <= squared(sphere.reach + theirs.reach) ? 1 : 0;
        const int piled = balls.modes[other] == Mode::Piled ? 1 : 0;
        near[count] = other;
        count += (ours & within & piled) | (balls.modes[other] == Mode::Sleeping ? 1 : 0);
    }

    const glm::vec3 velocity = solver.velocity(slot);
    const auto dt = static_cast<float>(environment.dt);
    const auto fall = static_cast<float>(length(environment.medium.gravity)) * dt * dt;
    for (const Id other : std::span(near).first(count)) {
        if (balls.modes[other] == Mode::Sleeping) {
            leanOnSleeper(slab, slot, other);
            continue;
        }
        const Id otherSlot = slotOf[other];
        const Slot& theirs = slots[otherSlot];
        // Two balls that fall together will meet all the same if the lower one lands.
        const float speed = std::max({length(velocity - solver.velocity(otherSlot)), own.freeSpeed, theirs.freeSpeed});
        const float reach = own.radius + theirs.radius +
                            static_cast<float>(contactMargin) * std::min(own.radius, theirs.radius) + fall + dt * speed;
        if (theirs.hitsBalls && squared(own.position - theirs.position) <= squared(reach))
            addPair(slab, slot, otherSlot);
    }
}

void Pile::findWalls(std::size_t slab, Id slot) {
    Slot& own = slots[slot];
    Scratch& mine = scratch[slab];
    PileWalls::Query query{own.position, balls.radii[own.ball], own.since, own.reach};
    own.firstWall = static_cast<Id>(mine.walls.walls.size());
    mine.walls.find(environment, query);
    own.wallCount = static_cast<Id>(mine.walls.walls.size()) - own.firstWall;
    own.reach = query.reach;

    for (const PileWalls::Wall& wall : std::span(mine.walls.walls).subspan(own.firstWall)) {
        const Obstacle& obstacle = environment.obstacles[wall.id];
        if (obstacle.turns()) mine.turnRate = std::max(mine.turnRate, length(obstacle.spin));
        PileContact& contact =
            solver.addContact(slab, {.first = slot,
                                     .key = wall.key,
                                     .normal = wall.normal,
                                     .gap = static_cast<float>(wall.startGap),
                                     .friction = own.friction * static_cast<float>(obstacle.friction),
                                     .radius = own.radius,
                                     .wall = true,
                                     .surfaceVelocity = wall.surfaceVelocity});
        if (warmStart(contact, noId) || !own.reports) continue;
        const double speed = dot(wall.surfaceVelocity - Vec(solver.velocity(slot)), wall.normal);
        if (speed <= minImpactSpeed(query.radius) || wall.startGap > speed * (environment.stepEnd - own.since))
            continue;
        mine.hits.push_back({own.ball, wall.id, Hit::Kind::Obstacle, own.since + std::max(wall.startGap, 0.0) / speed,
                             own.position - (wall.startGap + query.radius) * wall.normal, wall.normal, speed});
    }
}

} // namespace deuce::detail::physics
