#include "dynamics/pile/pile_solver.hpp"

#include <bit>
#include <utility>

namespace deuce::detail::physics {
namespace {

/// One for each bit of a mask. A ball with more contacts has each of the rest in a batch of its own.
constexpr std::size_t maxColours = 64;
/// The immovable balls of two tasks are this far apart, so that their threads write to different cache lines.
constexpr Id immovableSpacing = 8;

} // namespace

void PileSolver::reset(std::span<const Id> starts) {
    count = starts.back();
    slabs.resize(starts.size() - 1);
    tasks.resize(starts.size());
    for (std::size_t place = 0; place < slabs.size(); ++place) {
        Slab& slab = slabs[place];
        slab.begin = starts[place];
        slab.end = starts[place + 1];
        for (auto* contacts : {&slab.forward, &slab.backward, &slab.distant}) contacts->clear();
    }
    const std::size_t total = count + (tasks.size() + 1) * immovableSpacing;
    const auto resetTail = [&](auto& values) {
        values.resize(count);
        values.resize(total);
    };
    resetTail(velocities);
    resetTail(displacements);
    resetTail(drives);
    substepStart.resize(count);
    brakes.assign((count + 3) / 4, {});
}

void PileSolver::setBall(Id ball, const Ball& values) {
    substepStart[ball] =
        velocities[ball] = {pack(values.velocity, values.invMass), pack(values.rim, values.invInertia)};
    // Overlaps are shared out by the fourth root of the mass. By the mass itself, a light ball under a heavy one
    // would only be passed back and forth between that and the floor.
    displacements[ball] = pack({}, std::sqrt(std::sqrt(values.invMass)));
    drives[ball] = {values.force, values.resistance, values.share};
}

PileContact& PileSolver::addContact(std::size_t slab, const PileContact& contact) {
    Slab& own = slabs[slab];
    const Id other = contact.second;
    if (other == noId || (other >= own.begin && other < slabs[std::min(slab + 1, slabs.size() - 1)].end))
        return own.forward.emplace_back(contact);
    const bool inPrevious = slab > 0 && other < own.begin && other >= slabs[slab - 1].begin;
    return (inPrevious ? own.backward : own.distant).emplace_back(contact);
}

/// Colours the contacts so that no two of one colour share a ball, and makes batches from each colour in turn.
void PileSolver::buildBatches(std::size_t task) {
    Task& own = tasks[task];
    const bool distant = task == slabs.size();
    const Id begin = distant ? 0 : slabs[task].begin;
    const Id end = distant ? count : slabs[std::min(task + 1, slabs.size() - 1)].end;
    own.colours.clear();
    std::array<std::size_t, maxColours + 1> next{}; // Each colour's number of lanes, and then its next lane.
    forEachContactOf(task, [&](const PileContact& contact) {
        if (own.colours.empty()) own.usedColours.assign(end - begin, 0);
        std::uint64_t& first = own.usedColours[contact.first - begin];
        std::uint64_t& second = contact.second != noId ? own.usedColours[contact.second - begin] : first;
        const auto colour = static_cast<std::size_t>(std::countr_one(first | second));
        const std::uint64_t bit = colour < maxColours ? std::uint64_t{1} << colour : 0;
        first |= bit;
        second |= bit;
        own.colours.push_back(static_cast<std::uint8_t>(colour));
        next[colour] += colour < maxColours ? 1 : 4;
    });
    std::size_t lanes = 0;
    for (std::size_t& entry : next) lanes += (std::exchange(entry, lanes) + 3) / 4 * 4;
    own.sources.assign(lanes, nullptr);
    std::size_t visited = 0;
    forEachContactOf(task, [&](PileContact& contact) {
        const std::size_t colour = own.colours[visited++];
        own.sources[next[colour]] = &contact;
        next[colour] += colour < maxColours ? 1 : 4;
    });

    const Id immovable = count + static_cast<Id>(task + 1) * immovableSpacing;
    const PileContact empty{.first = immovable, .radius = 1};
    own.batches.resize(lanes / 4);
    for (std::size_t place = 0; place < own.batches.size(); ++place) {
        ContactBatch& batch = own.batches[place];
        std::array<const PileContact*, 4> four{};
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const PileContact* source = own.sources[4 * place + lane];
            four[lane] = source != nullptr ? source : &empty;
            batch.first[lane] = four[lane]->first;
            batch.second[lane] = std::min(four[lane]->second, immovable);
        }
        const auto lanesOf = [&](const auto& field) {
            return Float4{field(*four[0]), field(*four[1]), field(*four[2]), field(*four[3])};
        };
        const Gathered normal = gather([&](int lane) { return pack(four[lane]->normal, four[lane]->gap); });
        const Gathered force =
            gather([&](int lane) { return pack(four[lane]->frictionForce, four[lane]->normalForce); });
        const Gathered surface =
            gather([&](int lane) { return pack(four[lane]->surfaceVelocity, four[lane]->friction); });
        const Float4 radius = lanesOf([](const PileContact& contact) { return contact.radius; });
        batch.normal = normal.vector;
        batch.surfaceVelocity = surface.vector;
        batch.frictionImpulse = splat(step) * force.vector;
        batch.normalImpulse = splat(step) * force.last;
        batch.normalMass = batch.tangentMass =
            lanesOf([&](const PileContact& contact) { return &contact != &empty ? 1.0F : 0.0F; });
        batch.friction = surface.last;
        batch.startGap = normal.last;
        batch.gapDrift = dot4(normal.vector, surface.vector) *
                         lanesOf([&](const PileContact& contact) { return drives[contact.first].share; });
        batch.allowed = radius * lanesOf([](const PileContact& contact) { return contact.wall ? 0 : allowedOverlap; });
        batch.invRadius = splat(1) / radius;
        batch.warmStart(velocities.data());
    }
}

void PileSolver::storeResults(std::size_t task, float elapsed) {
    const Task& own = tasks[task];
    const Float4 rate = splat(1 / step);
    for (std::size_t place = 0; place < own.batches.size(); ++place) {
        const ContactBatch& batch = own.batches[place];
        const Float4 gap = batch.gapAt(displacements.data(), elapsed);
        const Float4 normalForce = rate * batch.normalImpulse;
        const Vec3x4 frictionForce = rate * batch.frictionImpulse;
        for (int lane = 0; lane < 4; ++lane) {
            PileContact* contact = own.sources[4 * place + lane];
            if (contact == nullptr) continue;
            contact->gap = gap[lane];
            contact->normalForce = normalForce[lane];
            contact->frictionForce = frictionForce.lane(lane);
        }
    }
}

} // namespace deuce::detail::physics
