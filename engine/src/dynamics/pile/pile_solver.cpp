#include "dynamics/pile/pile_solver.hpp"

#include <utility>

namespace deuce::detail::physics {
namespace {

/// In batches: the work that one substep may take. A small pile can afford to be solved to the end.
constexpr std::size_t sweepBudget = 16'000;
/// A large pile gets this many. With warm starts, it converges over several steps instead.
constexpr int minPileSweeps = 2;
/// With momentum, enough for a column of hundreds of balls, or masses of 10,000 to 1.
constexpr int maxPileSweeps = 400;
/// In radii a substep. The sweeps stop once no contact's error is greater.
constexpr float tightTolerance = 2e-5F;
/// A pile of this many batches costs so little that it gets the patient sweeps whatever its error.
constexpr std::size_t tinyPileBatches = 32;
/// Friction can keep a jostling pile from ever converging, so after this many sweeps a greater error is accepted.
constexpr int patientSweeps = 16;
constexpr float looseTolerance = 2e-4F;
/// Rounds of moving overlapping balls apart: the number for a large pile, and the overlap in radii at which they stop.
constexpr int minSeparations = 3;
constexpr float separationTolerance = 1e-3F;

/// Returns the greatest change in a normal speed, in radii a second.
DEUCE_VECTORISED float relaxAll(std::span<ContactBatch> batches, BallVelocity* balls, const Float4* moved,
                                std::optional<float> gapsAt, float step) {
    const Float4 rate = splat(1 / step);
    Float4 worst = splat(0);
    for (ContactBatch& batch : batches) {
        if (gapsAt) batch.gapSpeed = rate * max4(batch.gapAt(moved, *gapsAt), splat(0));
        const Float4 change = batch.relax(balls);
        worst = max4(worst, max4(change, -change));
    }
    return maxLane(worst);
}

} // namespace

void PileSolver::kick(Id ball, const glm::vec3& change) {
    velocities[ball].linear += pack(change, 0);
    substepStart[ball].linear += pack(change, 0);
}

float PileSolver::worstResidual() const {
    float worst = 0;
    for (const Task& task : tasks) worst = std::max(worst, task.residual);
    return worst;
}

/// Rolling resistance, as a limited torque that tries to stop each ball's spin. `begin` is a multiple of four.
void PileSolver::brake(Id begin, Id end) {
    for (Id ball = begin; ball < end; ball += 4) {
        const auto row = [&](int lane) -> Float4& { return velocities[ball + lane].angular; };
        const Gathered rim = gather(row);
        const Float4 resistance{drives[ball].resistance, drives[ball + 1].resistance, drives[ball + 2].resistance,
                                drives[ball + 3].resistance};
        Vec3x4& applied = brakes[ball / 4];
        const Vec3x4 wanted = limited4(applied - rim.vector, splat(step) * resistance);
        scatter({rim.vector + (wanted - applied), rim.last}, row);
        applied = wanted;
    }
}

/// The first sweep of a substep is given the time, and brings the gaps up to date. Returns the worst error that it
/// mended, in radii a substep.
float PileSolver::sweep(std::optional<float> gapsAt) {
    forEachTask([&](std::size_t task) {
        if (task < slabs.size() && task % 2 == 0)
            brake(slabs[task].begin, slabs[std::min(task + 1, slabs.size() - 1)].end);
        tasks[task].residual =
            step * relaxAll(tasks[task].batches, velocities.data(), displacements.data(), gapsAt, step);
    });
    return worstResidual();
}

/// Moves every impulse and velocity on by `share` of its change since the last call. If the last sweep worked against
/// that change, it moves nothing and returns false.
bool PileSolver::extrapolate(float share) {
    std::vector<ContactBatch>& batches = tasks.front().batches;
    Float4 agreement = splat(0);
    for (std::size_t place = 0; share > 0 && place < batches.size(); ++place) {
        const Float4 impulse = batches[place].normalImpulse;
        const Float4 scale = splat(1) / (batches[place].normalMass + splat(std::numeric_limits<float>::min()));
        agreement += (impulse - previous.extrapolated[place]) * scale * (impulse - previous.normalImpulses[place]);
    }
    const bool agrees = sumOf(agreement) >= 0;
    const Float4 momentum = splat(agrees ? share : 0);
    const auto advance = [momentum](auto& value, auto& before) {
        const auto change = value - before;
        before = value;
        value = value + momentum * change;
    };
    for (std::size_t place = 0; place < batches.size(); ++place) {
        advance(batches[place].normalImpulse, previous.normalImpulses[place]);
        advance(batches[place].frictionImpulse, previous.frictionImpulses[place]);
        previous.extrapolated[place] = batches[place].normalImpulse;
    }
    for (Id ball = 0; ball < count; ++ball) {
        advance(velocities[ball].linear, previous.velocities[ball].linear);
        advance(velocities[ball].angular, previous.velocities[ball].angular);
    }
    for (std::size_t place = 0; place < brakes.size(); ++place) advance(brakes[place], previous.brakes[place]);
    return agrees;
}

/// Plain sweeps pass a load down a column of n balls, or through masses of n² to 1, in about n² sweeps. Nesterov's
/// momentum, restarted whenever it overshoots, needs about n.
void PileSolver::sweepWithMomentum(float elapsed, int maxSweeps) {
    const std::size_t batches = tasks.front().batches.size();
    previous.velocities.resize(count);
    previous.brakes.resize(brakes.size());
    previous.normalImpulses.resize(batches);
    previous.frictionImpulses.resize(batches);
    previous.extrapolated.resize(batches);

    float residual = sweep(elapsed);
    float least = residual;
    float run = 0; // Sweeps since the last restart.
    for (int done = 1; done < maxSweeps; ++done) {
        const float tolerance = batches <= tinyPileBatches ? 0 : tightTolerance;
        if (residual <= (done < patientSweeps ? tolerance : looseTolerance) && done >= minPileSweeps) return;
        constexpr float divergence = 4; // An error that has grown this much is no mere ripple.
        if (residual > divergence * least || done + 1 == maxSweeps) run = 0;
        least = run == 0 ? residual : std::min(least, residual);
        run = extrapolate(run / (run + 3)) ? run + 1 : 1;
        residual = sweep(std::nullopt);
    }
}

void PileSolver::endSubstep(const Slab& slab, bool last) {
    for (Id ball = slab.begin; ball < slab.end; ++ball) {
        BallVelocity& own = velocities[ball];
        displacements[ball] += own.linear * pack(glm::vec3(step * drives[ball].share), 0);
        if (last) continue;
        // The next substep starts from the same forces and impulses, which together make the same change again.
        const BallVelocity before = std::exchange(substepStart[ball], own);
        own.linear += own.linear - before.linear;
        own.angular += own.angular - before.angular;
    }
}

void PileSolver::solve(double dt, int substeps, const Hook& hook) {
    step = static_cast<float>(dt / substeps);
    forEachSlab([&](std::size_t slab) {
        for (Id ball = slabs[slab].begin; ball < slabs[slab].end; ++ball) {
            velocities[ball].linear += pack(step * drives[ball].share * drives[ball].force, 0);
        }
    });
    forEachTask([&](std::size_t task) { buildBatches(task); });
    std::size_t batches = 0;
    for (const Task& task : tasks) batches += task.batches.size();
    const int maxSweeps = static_cast<int>(
        std::clamp<std::size_t>(sweepBudget / (batches + count / 4 + 1), minPileSweeps, maxPileSweeps));

    for (int substep = 0; substep < substeps; ++substep) {
        const float elapsed = step * static_cast<float>(substep);
        if (hook) hook(substep, false);
        if (slabs.size() == 1) {
            sweepWithMomentum(elapsed, maxSweeps);
        } else {
            for (int done = 0; done < maxSweeps; ++done) sweep(done == 0 ? std::optional(elapsed) : std::nullopt);
        }
        if (hook && batches > 0) hook(substep, true);
        forEachSlab([&](std::size_t slab) { endSubstep(slabs[slab], substep + 1 == substeps); });
    }

    const auto whole = static_cast<float>(dt);
    for (int round = 0; round < std::max(maxSweeps, minSeparations); ++round) {
        forEachTask([&](std::size_t task) {
            Float4 worst = splat(0);
            for (const ContactBatch& batch : tasks[task].batches)
                worst = max4(worst, batch.separate(displacements.data(), whole));
            tasks[task].residual = maxLane(worst);
        });
        if (worstResidual() <= separationTolerance) break;
    }
    forEachInParallel(tasks.size(), 3, [&](std::size_t task) { storeResults(task, whole); });
}

} // namespace deuce::detail::physics
