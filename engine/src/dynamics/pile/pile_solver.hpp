#pragma once

#include "base/parallel.hpp"
#include "dynamics/pile/contact_batch.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace deuce::detail::physics {

/// Moves balls that press on each other through one step, by Gauss-Seidel sweeps over their contacts in several
/// substeps. Nothing bounces here. It knows only gaps and displacements, so floats are enough anywhere in a scene.
///
/// The balls are in slabs, which are slices of space. Slabs that are not neighbours share no ball, so threads solve
/// them at once. The order of the work depends only on the slabs, so any number of threads gives the same bits.
class PileSolver {
public:
    struct Ball {
        glm::vec3 velocity{0};
        float invMass = 0;
        glm::vec3 rim{0};     ///< Spin × radius.
        float invInertia = 0; ///< 1 / (inertia × mass).
        glm::vec3 force{0};   ///< For each unit of mass.
        float resistance = 0; ///< The hardest that rolling resistance can slow its rim.
        float share = 1;      ///< Of the step that is left for it to move in.
    };
    /// The contacts whose first ball is in one slab, by where the second is.
    struct Slab {
        Id begin = 0;
        Id end = 0;
        std::vector<PileContact> forward;  ///< In this slab, in the next, or no ball.
        std::vector<PileContact> backward; ///< In the previous one.
        std::vector<PileContact> distant;
    };
    /// Called at the start of each substep, and with `true` after its sweeps. It may call kick().
    using Hook = std::function<void(int substep, bool afterSweeps)>;

    std::vector<Slab> slabs;

    /// Empties the slabs. `starts` has the first ball of each, and then the number of balls.
    void reset(std::span<const Id> starts);
    /// Safe on any thread, for different balls.
    void setBall(Id ball, const Ball& values);
    /// Safe on any thread, for different slabs.
    PileContact& addContact(std::size_t slab, const PileContact& contact);
    void solve(double dt, int substeps, const Hook& hook = {});

    [[nodiscard]] glm::vec3 velocity(Id ball) const { return unpack(velocities[ball].linear); }
    [[nodiscard]] glm::vec3 rim(Id ball) const { return unpack(velocities[ball].angular); }
    [[nodiscard]] glm::vec3 moved(Id ball) const { return unpack(displacements[ball]); }
    [[nodiscard]] glm::vec3 force(Id ball) const { return drives[ball].force; }
    /// Changes a velocity in this substep alone.
    void kick(Id ball, const glm::vec3& change);
    void shift(Id ball, const glm::vec3& change) { displacements[ball] += pack(change, 0); }

    template <class Work>
    void forEachSlab(const Work& work) const {
        forEachInParallel(slabs.size(), 2, work);
    }
    /// Calls `visit(task, contact)` for each, on all cores, but never at once for two that share a ball or a task.
    /// There is one more task than there are slabs.
    template <class Visit>
    void forEachContact(const Visit& visit) {
        forEachTask([&](std::size_t task) {
            forEachContactOf(task, [&](const PileContact& contact) { visit(task, contact); });
        });
    }

private:
    struct Drive {
        glm::vec3 force{0};
        float resistance = 0;
        float share = 0;
    };
    /// The contacts between one slab and the next and within the first. The last task has all the distant ones.
    struct Task {
        std::vector<ContactBatch> batches;
        std::vector<PileContact*> sources; ///< For each lane of each batch; null in an empty one.
        std::vector<std::uint64_t> usedColours;
        std::vector<std::uint8_t> colours;
        float residual = 0;
    };
    /// What momentum extrapolates from: the result of the sweep before the last.
    struct Iterate {
        std::vector<BallVelocity> velocities;
        std::vector<Vec3x4> brakes;
        std::vector<Float4> normalImpulses;
        std::vector<Vec3x4> frictionImpulses;
        std::vector<Float4> extrapolated; ///< The normal impulses that the last sweep began with.
    };

    template <class Work>
    void forEachTask(const Work& work) {
        for (std::size_t parity = 0; parity < 2; ++parity) {
            forEachInParallel((slabs.size() + 1 - parity) / 2, 2, [&](std::size_t pair) { work(2 * pair + parity); });
        }
        work(slabs.size());
    }
    template <class Visit>
    void forEachContactOf(std::size_t task, const Visit& visit) {
        const auto visitAll = [&](std::vector<PileContact>& contacts) {
            for (PileContact& contact : contacts) visit(contact);
        };
        if (task < slabs.size()) visitAll(slabs[task].forward);
        if (task + 1 < slabs.size()) visitAll(slabs[task + 1].backward);
        for (std::size_t slab = 0; task == slabs.size() && slab < task; ++slab) visitAll(slabs[slab].distant);
    }

    // pile_batches.cpp
    void buildBatches(std::size_t task);
    void storeResults(std::size_t task, float elapsed);

    // pile_solver.cpp
    [[nodiscard]] float worstResidual() const;
    void brake(Id begin, Id end);
    float sweep(std::optional<float> gapsAt);
    void sweepWithMomentum(float elapsed, int maxSweeps);
    bool extrapolate(float share);
    void endSubstep(const Slab& slab, bool last);

    Id count = 0;
    float step = 0; // The length of a substep.
    // By ball, and then one immovable ball for each task, which stands for every obstacle.
    std::vector<BallVelocity> velocities;
    std::vector<BallVelocity> substepStart;
    std::vector<Float4> displacements;
    std::vector<Drive> drives;
    std::vector<Vec3x4> brakes; // For four balls each.
    std::vector<Task> tasks;
    Iterate previous;
};

} // namespace deuce::detail::physics
