#include "dynamics/pile/pile.hpp"

namespace deuce::detail::physics {
namespace {

/// In radii: balls this near each other wake together.
constexpr double wakeGap = 0.02;
/// Bounds the work where balls were put inside one another. A packed ball has about 25 neighbours.
constexpr double maxNeighbours = 96;
/// In radii: a ball's box in the grid has this margin, and reaches ahead by a few steps' travel, so that it is seldom
/// filed again. A larger box would have more neighbours.
constexpr double boxMargin = 0.15;
constexpr double stepsAhead = 4;
constexpr double maxAhead = 0.5;
/// Members for each parallel task: enough to outweigh the cost of starting one.
constexpr std::size_t membersPerTask = 512;

} // namespace

void Pile::admitOne(Id ball, double time) {
    members.resize(balls.arcs.size());
    slotOf.resize(balls.arcs.size());
    Member& member = members[ball];
    if (!std::exchange(member.listed, true)) listed.push_back(ball);
    if (balls.modes[ball] != Mode::Sleeping) {
        member.warmStarts.clear();
        member.load = 0;
    }
    const State state = balls.arcs[ball].state(time);
    member.position = member.restPosition = state.position;
    member.since = isAsleep(balls.modes[ball]) ? environment.now : time; // Its contacts bore it all through the step.
    member.stillFor = 0;
    member.stepsUnloaded = 0;
    member.placed = member.detained = false;
    aim(ball, state, time);
    admitted.push_back(ball);
}

void Pile::admitWithGroup(Id ball, double time) {
    const Id group = balls.details[ball].group;
    if (group == noId) return admitOne(ball, time);
    for (const Id mate : groups.all[group].freeBalls()) {
        // Between ticks, the groups may be out of date.
        const Mode mode = balls.modes[mate];
        if (mode != Mode::Unused && mode != Mode::Held && balls.details[mate].group == group) admitOne(mate, time);
    }
}

const std::vector<Id>& Pile::admit(Id ball, double time, std::size_t spread) {
    if (balls.modes[ball] != Mode::Sleeping) spread = 0;
    admitted.clear();
    admitWithGroup(ball, time);
    for (std::size_t next = 0; next < std::min(spread, admitted.size()); ++next) wakeAround(admitted[next], time);
    return admitted;
}

void Pile::wakeAround(Id ball, double time) {
    const double radius = balls.radii[ball];
    const Vec position = members[ball].restPosition;
    std::vector<Id>& found = scratch.front().found;
    balls.grid.findOverlapping(Aabb::around(position, Vec(radius * (1 + 2 * wakeGap))), found);
    for (const Id other : found) {
        if (balls.modes[other] != Mode::Sleeping) continue;
        const double reach = (radius + balls.radii[other]) * (1 + wakeGap);
        if (squared(position - members[other].position) <= squared(reach)) admitWithGroup(other, time);
    }
}

void Pile::aim(Id ball, const State& state, double time) {
    balls.arcs[ball].setParabola(state, {}, time, environment.stepEnd);
    balls.setMode(ball, Mode::Piled);
}

void Pile::putToSleep(Id ball) {
    balls.arcs[ball].setParabola({members[ball].position}, {}, environment.now, never);
    balls.setMode(ball, Mode::Sleeping);
}

/// Drops those that have left, and puts the rest in the order of their ids, which no thread can affect.
void Pile::sortMembers() {
    std::erase_if(listed, [&](Id ball) {
        if (balls.modes[ball] == Mode::Piled) return false;
        members[ball].listed = false;
        return true;
    });
    const auto newcomers = std::is_sorted_until(listed.begin(), listed.end());
    if (newcomers == listed.end()) return;
    std::sort(newcomers, listed.end());
    std::vector<Id>& merged = scratch.front().found;
    merged.resize(listed.size());
    std::merge(listed.begin(), newcomers, newcomers, listed.end(), merged.begin());
    listed = merged;
}

Aabb Pile::neededBox(Id ball, double time) const {
    const Vec& position = members[ball].position;
    return balls.arcs[ball].bounds(time).joined({position, position}).grown(1.05 * balls.radii[ball]);
}

bool Pile::needsPlacing(Id ball, double time) const {
    if (!members[ball].placed) return true;
    if (!balls.details[ball].hitsBalls) return false;
    const Aabb needed = neededBox(ball, time);
    const Aabb held = balls.grid.boxOf(ball);
    return !held.contains(needed) || !needed.grown(balls.radii[ball]).contains(held);
}

void Pile::place(Id ball, double time) {
    members[ball].placed = true;
    members[ball].placedAt = ++placements;
    if (!balls.details[ball].hitsBalls) return;
    const double radius = balls.radii[ball];
    const Aabb needed = neededBox(ball, time);
    const Vec ahead = limited(stepsAhead * environment.dt * balls.arcs[ball].velocity(time), maxAhead * radius);
    balls.grid.place(ball, needed.joined({needed.min + ahead, needed.max + ahead}).grown(boxMargin * radius));
}

bool Pile::hasRoomFor(Id ball, Id other) const {
    const auto count = static_cast<double>(members[ball].neighbours.size());
    return count < maxNeighbours || count < maxNeighbours * squared(balls.radii[ball] / balls.radii[other]);
}

void Pile::findNeighbours(Id ball, Scratch& own) {
    Member& member = members[ball];
    member.neighbours.clear();
    if (!balls.details[ball].hitsBalls) return;
    balls.grid.findOverlapping(balls.grid.boxOf(ball), own.found, own.candidates);
    for (const Id other : own.found) {
        if (other != ball && hasRoomFor(ball, other)) member.neighbours.push_back(other);
    }
}

const std::vector<Id>& Pile::neighboursOf(Id ball, double time) {
    if (needsPlacing(ball, time)) {
        place(ball, time);
        findNeighbours(ball, scratch.front());
    }
    return members[ball].neighbours;
}

void Pile::introduce(Id ball, Id other) {
    Member& member = members[ball];
    std::vector<Id>& known = member.neighbours;
    if (!member.placed || std::find(known.begin(), known.end(), other) != known.end()) return;
    if (known.size() == known.capacity()) {
        const Aabb box = balls.grid.boxOf(ball);
        std::erase_if(known, [&](Id neighbour) { return !box.overlaps(balls.grid.boxOf(neighbour)); });
    }
    if (hasRoomFor(ball, other)) known.push_back(other);
}

const std::vector<Id>& Pile::beginStep() {
    sortMembers();
    exposed.clear();
    const double now = environment.now;
    const std::size_t tasks = (listed.size() + membersPerTask - 1) / membersPerTask;
    scratch.resize(std::max(scratch.size(), tasks));
    const auto flagMembers = [&](const auto& test) {
        forEachInParallel(tasks, 4, [&](std::size_t task) {
            Scratch& own = scratch[task];
            own.flagged.clear();
            for (std::size_t place = task * membersPerTask;
                 place < std::min((task + 1) * membersPerTask, listed.size()); ++place) {
                prefetch(members[listed[std::min(place + 8, listed.size() - 1)]].neighbours.data());
                if (test(listed[place], own)) own.flagged.push_back(listed[place]);
            }
        });
    };

    flagMembers([&](Id ball, Scratch&) {
        members[ball].since = now;
        balls.arcs[ball].end = environment.stepEnd;
        ++balls.details[ball].version;
        return needsPlacing(ball, now);
    });
    const std::uint32_t earlier = placements;
    for (std::size_t task = 0; task < tasks; ++task) {
        for (const Id ball : scratch[task].flagged) place(ball, now);
    }
    flagMembers([&](Id ball, Scratch& own) {
        if (members[ball].placedAt - earlier - 1 < placements - earlier) findNeighbours(ball, own);
        const auto bitOf = [](Mode mode) { return 1U << static_cast<unsigned>(mode); };
        unsigned modes = 0;
        for (const Id other : members[ball].neighbours) modes |= bitOf(balls.modes[other]);
        modes &= ~bitOf(Mode::Piled);
        if (modes != bitOf(Mode::Sleeping)) return modes != 0;
        return !creeps(balls.details[ball].body, length(balls.arcs[ball].velocity(now)), environment.medium);
    });
    for (std::size_t task = 0; task < tasks; ++task)
        exposed.insert(exposed.end(), scratch[task].flagged.begin(), scratch[task].flagged.end());
    return exposed;
}

} // namespace deuce::detail::physics
