#include "dynamics/pile.hpp"

namespace deuce::detail::physics {
namespace {

/// A ball sleeps once neither it nor any that it touches has strayed by this many radii for this many seconds.
constexpr double stillWithin = 0.02;
constexpr double stillBeforeSleep = 0.5;
constexpr int ticksBeforeLeaving = 6;
/// In radii: balls this near each other sleep and wake together.
constexpr double islandGap = 0.02;
/// Bounds the work where balls were put inside one another.
constexpr double mostNeighbours = 96;

} // namespace

void Pile::admit(Id ball, double time) {
    members.resize(balls.arcs.size());
    seatOf.resize(balls.arcs.size());
    Member& member = members[ball];
    if (!std::exchange(member.enrolled, true)) enrolled.push_back(ball);
    if (balls.modes[ball] != Mode::Sleeping) {
        member.warmStarts.clear();
        member.load = 0;
    }
    const State state = balls.arcs[ball].state(time);
    member.position = member.anchor = state.position;
    member.since = isAsleep(balls.modes[ball]) ? environment.now : time; // Its contacts bore it all through the tick.
    member.stillFor = 0;
    member.ticksUnloaded = 0;
    member.placed = false;
    aim(ball, state, time);
}

void Pile::aim(Id ball, const State& state, double time) {
    balls.arcs[ball].setParabola(state, {}, time, environment.tickEnd());
    balls.setMode(ball, Mode::Piled);
}

void Pile::putToSleep(Id ball) {
    balls.arcs[ball].setParabola({members[ball].position}, {}, environment.now, never);
    balls.setMode(ball, Mode::Sleeping);
}

void Pile::carryOn(Id ball) {
    members[ball].since = environment.now;
    balls.arcs[ball].end = environment.tickEnd();
    ++balls.details[ball].version;
}

void Pile::wakeAround(Id ball, double time) {
    const double radius = balls.details[ball].body.radius;
    const Vec position = members[ball].anchor;
    balls.grid.findOverlapping(Aabb::around(position, Vec(radius * (1 + 2 * islandGap))), found);
    for (const Id other : found) {
        if (balls.modes[other] != Mode::Sleeping) continue;
        const double reach = (radius + balls.details[other].body.radius) * (1 + islandGap);
        if (squared(position - members[other].position) > squared(reach)) continue;
        admit(other, time);
        woken.push_back(other);
    }
}

const std::vector<Id>& Pile::wake(Id ball, double time, std::size_t spread) {
    woken.assign(1, ball);
    admit(ball, time);
    for (std::size_t next = 0; next < std::min(spread, woken.size()); ++next) wakeAround(woken[next], time);
    return woken;
}

const std::vector<Id>& Pile::neighboursOf(Id ball, double time) {
    Member& member = members[ball];
    const double radius = balls.details[ball].body.radius;
    const Aabb needed = balls.arcs[ball].bounds(time).joined({member.position, member.position}).grown(1.05 * radius);
    const Aabb held = balls.grid.boxOf(ball);
    if (member.placed && held.contains(needed) && needed.grown(radius / 2).contains(held)) return member.neighbours;

    member.placed = true;
    member.neighbours.clear();
    if (!balls.details[ball].hitsBalls) return member.neighbours;
    const Aabb box = needed.grown(0.15 * radius);
    balls.grid.place(ball, box);
    balls.grid.findOverlapping(box, found);
    for (const Id other : found) {
        __builtin_prefetch(&balls.details[other].body);
        if (balls.modes[other] == Mode::Piled) prefetchLists(other);
    }
    for (const Id other : found) {
        if (other == ball) continue;
        const double room = mostNeighbours * std::max(squared(radius / balls.details[other].body.radius), 1.0);
        if (static_cast<double>(member.neighbours.size()) >= room) continue;
        member.neighbours.push_back(other);
        if (balls.modes[other] == Mode::Piled) introduce(other, ball);
    }
    return member.neighbours;
}

void Pile::introduce(Id ball, Id other) {
    Member& member = members[ball];
    if (!member.placed ||
        std::find(member.neighbours.begin(), member.neighbours.end(), other) != member.neighbours.end())
        return;
    if (member.neighbours.size() == member.neighbours.capacity()) {
        const Aabb box = balls.grid.boxOf(ball);
        std::erase_if(member.neighbours, [&](Id known) { return !box.overlaps(balls.grid.boxOf(known)); });
    }
    const double ratio = balls.details[ball].body.radius / balls.details[other].body.radius;
    if (static_cast<double>(member.neighbours.size()) < mostNeighbours * std::max(squared(ratio), 1.0)) {
        member.neighbours.push_back(other);
    }
}

const std::vector<Id>& Pile::roll() {
    std::erase_if(enrolled, [&](Id ball) {
        members[ball].enrolled = balls.modes[ball] == Mode::Piled;
        return !members[ball].enrolled;
    });
    const auto newcomers = std::is_sorted_until(enrolled.begin(), enrolled.end());
    if (newcomers == enrolled.end()) return enrolled;
    std::sort(newcomers, enrolled.end());
    found.resize(enrolled.size());
    std::merge(enrolled.begin(), newcomers, newcomers, enrolled.end(), found.begin());
    enrolled = found;
    return enrolled;
}

void Pile::step(std::vector<Hit>& hits) {
    if (roll().empty()) return;
    seatMembers();
    for (Id seat = 0; seat < seats.size(); ++seat) {
        prefetchAhead(seat);
        findPairs(seat, hits);
        findWalls(seat, hits);
    }
    solver.solve(environment.dt);
    rememberContacts();
    for (Id seat = 0; seat < seats.size(); ++seat) {
        Member& member = members[enrolled[seat]];
        member.position += Vec(solver.movers[seat].moved);
        const bool strayed = squared(member.position - member.anchor) > squared(stillWithin * seats[seat].radius);
        member.stillFor = strayed ? 0 : member.stillFor + environment.dt;
        seats[seat].strayedOfLate = member.stillFor < stillBeforeSleep;
    }
    findIslands();
    weighIslands();
    for (Id seat = 0; seat < seats.size(); ++seat) moveOn(seat);

    // What slept on a ball must not be left hanging when that strays or leaves.
    woken.clear();
    for (Id seat = 0; seat < seats.size(); ++seat) {
        const Id ball = enrolled[seat];
        Member& member = members[ball];
        const bool strayed = member.stillFor == 0;
        if (seats[seat].bySleeper && (strayed || !inPile(balls.modes[ball]))) wakeAround(ball, environment.tickEnd());
        if (strayed) member.anchor = member.position;
    }
}

Id Pile::islandOf(Id seat) {
    while (seats[seat].island != seat) seat = seats[seat].island = seats[seats[seat].island].island;
    return seat;
}

void Pile::findIslands() {
    for (const PileSolver::Contact& pair : solver.pairs) {
        const float gap = solver.gapOf(pair) / pair.radius;
        if (pair.normalImpulse == 0 && gap > islandGap) continue;
        const Id partner = pair.second < seats.size() ? pair.second : pair.first;
        const bool restless = seats[pair.first].strayedOfLate || seats[partner].strayedOfLate;
        for (const Id seat : {pair.first, partner}) {
            seats[seat].touched = true;
            seats[seat].restless = seats[seat].restless || restless;
            seats[seat].pressed = seats[seat].pressed || pair.normalImpulse > 0 || gap < -2 * allowedOverlap;
        }
        const Id first = islandOf(pair.first);
        const Id second = islandOf(partner);
        seats[std::max(first, second)].island = std::min(first, second);
    }
    for (const PileSolver::Contact& wall : solver.walls) {
        const bool closest = wall.normalImpulse > 0 || solver.gapOf(wall) < islandGap * wall.radius;
        if (closest && solver.movers[wall.second].velocity != glm::vec3(0)) seats[islandOf(wall.first)].driven = true;
    }
}

void Pile::weighIslands() {
    for (Id seat = 0; seat < seats.size(); ++seat) {
        const Id ball = enrolled[seat];
        const Body& body = balls.details[ball].body;
        const PileSolver::Mover& mover = solver.movers[seat];
        Seat& island = seats[seats[seat].island = islandOf(seat)];

        const State before = balls.arcs[ball].state(environment.tickEnd());
        const auto kineticEnergy = [&](const Vec& velocity, const Vec& rim) {
            return body.mass / 2 * (squared(velocity) + body.inertia * squared(rim));
        };
        const double after = kineticEnergy(mover.velocity, mover.rim);
        const double work = body.mass * dot(Vec(solver.drives[seat].force), Vec(mover.moved));
        island.kineticEnergy += after;
        island.energyGain += after - kineticEnergy(before.velocity, body.radius * before.spin) - work;
    }
}

void Pile::moveOn(Id seat) {
    const Id ball = enrolled[seat];
    const Seat& own = seats[seat];
    const Seat& island = seats[own.island];
    Member& member = members[ball];
    const double time = environment.tickEnd();
    member.ticksUnloaded = own.pressed ? 0 : member.ticksUnloaded + 1;

    // The solver stops short of the answer, and what is left of its error must not heat the pile.
    const bool heated = !island.driven && island.energyGain > 0 && island.kineticEnergy > 0;
    const double cooling = heated ? std::sqrt(std::max(1 - island.energyGain / island.kineticEnergy, 0.0)) : 1;
    const PileSolver::Mover& mover = solver.movers[seat];
    const State state{member.position, cooling * Vec(mover.velocity), cooling / own.radius * Vec(mover.rim)};

    if (!own.touched || member.ticksUnloaded >= ticksBeforeLeaving) {
        balls.restart(ball, state, time);
        balls.details[ball].leftPile = true;
    } else if (!own.restless && !island.driven) {
        putToSleep(ball);
    } else {
        balls.arcs[ball].setParabola(state, {}, time, time);
    }
}

} // namespace deuce::detail::physics
