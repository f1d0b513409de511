#include "dynamics/pile/pile.hpp"

#include <numeric>

namespace deuce::detail::physics {
namespace {

// A ball's own unit of time is sqrt(radius / gravity), in which it falls by half its radius. Steps and waits are
// measured in it, so that marbles and boulders behave alike.

/// The longest step, in that unit. Contacts are found once a step, and a ball falls by 6% of its radius in one.
constexpr double maxStepInUnits = 0.35;
/// The longest substep, in that unit and in seconds. Two sweeps in each then hold up about twenty layers.
constexpr double maxSubstepInUnits = 1.0 / 24;
constexpr double maxSubstepSeconds = 1.0 / 240;
constexpr double maxSubsteps = 48;
/// In radians: how far an obstacle may turn in one step, as its surface is taken to be a plane for that long.
constexpr double maxTurnPerStep = 0.1;

/// A ball sleeps once neither it nor any that it touches has moved by this many radii for this many units of time.
/// A ball that speeds up by over 0.2% of gravity never does.
constexpr double stillWithin = 0.02;
constexpr double stillForUnits = 5;
/// In seconds: that time where there is no gravity, and its upper limit.
constexpr double stillForWeightless = 0.5;
constexpr double maxStillFor = 30;
/// In radii. A ball that overlaps another by more stays awake, unless it has been stuck this many times as long.
constexpr float maxSleepingOverlap = 0.015F;
constexpr double stuckFactor = 20;
/// In radii: balls this near each other are in one island.
constexpr float islandGap = 0.02F;
/// A ball that nothing has pressed on for this many steps goes back to exact motion. Fewer would make it flit.
constexpr int stepsBeforeLeaving = 6;

} // namespace

double Pile::maxStep(double radius) const {
    return std::min(maxStepInUnits * std::sqrt(radius / length(environment.medium.gravity)), maxTurnPerStep / turnRate);
}

void Pile::step(double typicalRadius, std::vector<Hit>& hits) {
    sortMembers();
    turnRate = 0;
    assignSlots();
    if (slots.empty()) return;
    solver.reset(slabStarts);
    scratch.resize(std::max(scratch.size(), solver.slabs.size()));
    // A slab's balls are scattered in memory, so `prefetchFor(ball)` fetches what `work` will soon need.
    const auto forEachSlot = [&](const auto& prefetchFor, const auto& work) {
        solver.forEachSlab([&](std::size_t slab) {
            constexpr Id ahead = 6;
            for (Id slot = solver.slabs[slab].begin, end = solver.slabs[slab].end; slot < end; ++slot) {
                prefetchFor(slots[std::min(slot + ahead, end - 1)].ball);
                work(slab, slot);
            }
        });
    };
    const auto prefetchBall = [&](Id ball) DEUCE_INLINE_LAMBDA {
        prefetchAll(members[ball]);
        prefetchAll(balls.arcs[ball]);
        prefetchAll(balls.details[ball].body);
    };
    const auto prefetchLists = [&](Id ball) DEUCE_INLINE_LAMBDA {
        prefetch(members[ball].neighbours.data());
        prefetch(members[ball].warmStarts.data());
    };

    forEachSlot(prefetchBall, [&](std::size_t, Id slot) { loadBall(slot); });
    loadGroups();
    forEachSlot(prefetchLists, [&](std::size_t slab, Id slot) {
        findPairs(slab, slot);
        findWalls(slab, slot);
    });
    placementsSolved = placements;

    const double unit = std::sqrt(typicalRadius / length(environment.medium.gravity));
    const double wanted = std::max(std::round(environment.dt / std::min(maxSubstepSeconds, maxSubstepInUnits * unit)),
                                   std::ceil(environment.dt / links.maxSubstep()));
    const int substeps = static_cast<int>(std::clamp(wanted, 1.0, maxSubsteps));
    const auto moveLinks = [this, substeps](int substep, bool afterSweeps) {
        links.act(substep, substeps, afterSweeps);
    };
    solver.solve(environment.dt, substeps, links.entries.empty() ? PileSolver::Hook() : moveLinks);
    links.fitPositions();

    forEachSlot(prefetchBall, [&](std::size_t slab, Id slot) { finishBall(slab, slot); });
    noteContacts();
    findIslands();
    forEachSlot(prefetchBall, [&](std::size_t, Id slot) { chooseFate(slot); });
    chooseGroupFates();
    for (std::size_t slab = 0; slab < solver.slabs.size(); ++slab) {
        Scratch& own = scratch[slab];
        hits.insert(hits.end(), own.hits.begin(), own.hits.end());
        own.hits.clear();
        own.walls.walls.clear();
        turnRate = std::max(turnRate, std::exchange(own.turnRate, 0));
    }
    applyFates();
}

double Pile::stillnessNeeded(Id slot) const {
    const double pull = length(Vec(solver.force(slot)));
    return pull > 0 ? std::min(stillForUnits * std::sqrt(slots[slot].radius / pull), maxStillFor) : stillForWeightless;
}

void Pile::finishBall(std::size_t slab, Id slot) {
    Slot& own = slots[slot];
    Member& member = members[own.ball];
    const Body& body = balls.details[own.ball].body;
    Vec moved = solver.moved(slot);
    own.velocity = solver.velocity(slot);
    PileWalls::keepInside(environment, {member.position, body.radius, own.since, own.reach},
                          std::span(scratch[slab].walls.walls).subspan(own.firstWall, own.wallCount), moved,
                          own.velocity);
    member.position += moved;
    member.warmStarts.clear();

    const bool strayed = squared(member.position - member.restPosition) > squared(stillWithin * body.radius);
    member.stillFor = strayed ? 0 : member.stillFor + environment.dt;
    own.movedOfLate = strayed || member.stillFor < stillnessNeeded(slot);

    const double energy = body.mass / 2 * (squared(own.velocity) + body.inertia * squared(Vec(solver.rim(slot))));
    own.energyGain =
        energy - std::exchange(own.kineticEnergy, energy) - body.mass * dot(Vec(solver.force(slot)), moved);
}

/// Keeps each contact's forces for the next step, and notes what it means for its balls.
void Pile::noteContacts() {
    touching.resize(solver.slabs.size() + 1);
    solver.forEachContact([&](std::size_t task, const PileContact& contact) {
        if (contact.normalForce == 0 && contact.gap > islandGap * contact.radius) return;
        Slot& first = slots[contact.first];
        if (contact.normalForce > 0)
            members[first.ball].warmStarts.push_back({contact.key, contact.normalForce, contact.frictionForce});
        first.load += contact.normalForce;
        if (contact.wall) {
            first.driven = first.driven || contact.surfaceVelocity != glm::vec3(0);
            return;
        }
        Slot& second = contact.second != noId ? slots[contact.second] : first;
        if (contact.second != noId) {
            second.load += contact.normalForce;
            touching[task].emplace_back(contact.first, contact.second);
        }
        // With no branch, as these are unpredictable.
        const int restless = static_cast<int>(first.movedOfLate) | static_cast<int>(second.movedOfLate);
        const int pressed = static_cast<int>(contact.normalForce > 0) |
                            static_cast<int>(contact.gap < -2 * allowedOverlap * contact.radius);
        const bool sunk = contact.gap < -maxSleepingOverlap * contact.radius;
        for (Slot* slot : {&first, &second}) {
            slot->touched = true;
            slot->restless |= restless != 0;
            slot->pressed |= pressed != 0;
            slot->sunk |= sunk;
        }
    });
}

bool Pile::isDriven(const Group& group) const {
    const std::span<const Id> held = group.heldBalls();
    const auto moves = [&](Id ball) { return balls.arcs[ball].velocity(environment.now) != Vec(0); };
    return group.hasForce || groups.gravitation() > 0 || std::any_of(held.begin(), held.end(), moves);
}

Id Pile::islandOf(Id slot) {
    while (parents[slot] != slot) slot = parents[slot] = parents[parents[slot]];
    return slot;
}

void Pile::findIslands() {
    parents.resize(slots.size());
    std::iota(parents.begin(), parents.end(), 0);
    for (const PileLinks::Entry& entry : links.entries) {
        const Group& group = groups.all[entry.group];
        const auto isElastic = [](const Group::Edge& edge) { return !edge.link->constraint(0, 0); };
        const bool powered = isDriven(group) || std::any_of(group.edges.begin(), group.edges.end(), isElastic);
        for (const Id slot : entry.slots) {
            slots[slot].powered = powered;
            touching.back().emplace_back(entry.slots.front(), slot);
        }
    }
    for (std::vector<std::pair<Id, Id>>& pairs : touching) {
        for (const auto& [one, other] : pairs) {
            const Id first = islandOf(one);
            const Id second = islandOf(other);
            parents[std::max(first, second)] = std::min(first, second);
        }
        pairs.clear();
    }
    islands.resize(slots.size());
    for (Id slot = 0; slot < slots.size(); ++slot) {
        const Slot& own = slots[slot];
        Island& island = islands[parents[slot] = parents[parents[slot]]];
        if (parents[slot] == slot) island = {};
        island.driven |= own.driven;
        island.powered |= own.powered;
        island.kineticEnergy += own.kineticEnergy;
        island.energyGain += own.energyGain;
    }
}

void Pile::chooseFate(Id slot) {
    Slot& own = slots[slot];
    const Island& island = islands[parents[slot]];
    Member& member = members[own.ball];
    member.load = own.load;
    member.stepsUnloaded = own.pressed ? 0 : std::min(member.stepsUnloaded + 1, stepsBeforeLeaving);

    // The solver stops short of the answer, and what is left of its error must not heat the pile.
    const bool heated = !island.driven && !island.powered && island.energyGain > 0 && island.kineticEnergy > 0;
    const double cooling = heated ? std::sqrt(std::max(1 - island.energyGain / island.kineticEnergy, 0.0)) : 1;
    const State state{member.position, cooling * own.velocity, cooling / slots[slot].radius * Vec(solver.rim(slot))};
    balls.arcs[own.ball].setParabola(state, {}, environment.stepEnd, environment.stepEnd);

    own.restless = own.restless || own.movedOfLate || island.driven ||
                   (own.sunk && member.stillFor < stuckFactor * stillnessNeeded(slot));
    member.detained = member.detained && member.stillFor > 0 && !island.driven;
    if (!member.detained && (!own.touched || member.stepsUnloaded >= stepsBeforeLeaving)) {
        own.fate = Fate::Leaves;
    } else if (!own.restless) {
        own.fate = Fate::Sleeps;
    }
}

void Pile::chooseGroupFates() {
    for (const PileLinks::Entry& entry : links.entries) {
        const Group& group = groups.all[entry.group];
        const auto all = [&](const auto& test) {
            return std::all_of(entry.slots.begin(), entry.slots.end(), [&](Id slot) { return test(slots[slot]); });
        };
        const bool mayLeave =
            group.freeCount <= Group::maxExactSize && environment.sceneTime + environment.stepEnd >= group.piledUntil;
        Fate fate = Fate::Stays;
        if (!isDriven(group) && all([](const Slot& slot) { return !slot.restless; })) {
            fate = Fate::Sleeps;
        } else if (mayLeave && all([](const Slot& slot) { return slot.fate == Fate::Leaves; })) {
            fate = Fate::Leaves;
        }
        for (const Id slot : entry.slots) slots[slot].fate = fate;
    }
}

void Pile::applyFates() {
    const double time = environment.stepEnd;
    for (const Slot& slot : slots) {
        if (slot.fate == Fate::Sleeps) putToSleep(slot.ball);
        if (slot.fate != Fate::Leaves) continue;
        balls.restart(slot.ball, balls.arcs[slot.ball].state(time), time);
        balls.details[slot.ball].leftPile = true;
    }
    admitted.clear();
    for (const Slot& slot : slots) {
        Member& member = members[slot.ball];
        if (slot.fate == Fate::Sleeps) {
            for (const Id other : member.neighbours) {
                if (balls.modes[other] == Mode::Piled) introduce(other, slot.ball);
            }
            continue;
        }
        // What slept on a ball must not be left hanging when that moves or leaves.
        const bool strayed = member.stillFor == 0;
        if (slot.bySleeper && (strayed || slot.fate == Fate::Leaves)) wakeAround(slot.ball, time);
        if (strayed) member.restPosition = member.position;
    }
}

} // namespace deuce::detail::physics
