#pragma once

#include "dynamics/links/rigid_links.hpp"
#include "dynamics/pile/pile_solver.hpp"

namespace deuce::detail::physics {

/// The links and forces of the groups that the pile solver is moving. It acts between that solver's sweeps.
class PileLinks {
public:
    PileLinks(const Balls& balls, Groups& groups, const Environment& environment, PileSolver& solver)
        : groups(groups), environment(environment), solver(solver), links(balls, groups) {}

    /// A group in this step.
    struct Entry {
        Id group = noId;
        double since = 0;      ///< When its balls are at `starts`.
        std::vector<Id> slots; ///< Of its free balls in the solver.
        std::vector<Vec> starts;
        std::vector<Vec> attraction; ///< The latest accelerations from gravitation.
    };
    std::vector<Entry> entries;

    /// The longest substep in which every taut link is stable against sideways waves.
    [[nodiscard]] double maxSubstep() const;
    /// See PileSolver::Hook.
    void act(int substep, int substeps, bool afterSweeps);
    /// Moves the balls so that the rods and ropes have their lengths at the end of the step.
    void fitPositions();

private:
    void load(const Entry& entry, double time);
    void applyForces(Entry& entry, double time, double step, int substep);
    void solveLinks(Group& group, double step, bool warmStart);

    Groups& groups;
    const Environment& environment;
    PileSolver& solver;
    RigidLinks links;
    std::vector<Vec> velocities;
    std::vector<Vec> accelerations;
};

} // namespace deuce::detail::physics
