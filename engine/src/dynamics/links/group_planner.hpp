#pragma once

#include "dynamics/links/rigid_links.hpp"

namespace deuce::detail::physics {

/// Plans the exact path of a whole group: one step of the integrator, with the forces of its links and surfaces.
class GroupPlanner {
public:
    enum class Outcome : std::uint8_t {
        Moving,
        Resting,
        Inexact, ///< It has no exact path from here, so it needs the pile solver.
    };

    GroupPlanner(Balls& balls, const Groups& groups, const Environment& environment)
        : balls(balls), groups(groups), environment(environment), links(balls, groups) {}

    /// Reads the balls from their arcs, and makes them obey the rods and ropes. Returns false if they cannot.
    bool begin(const Group& group, double time);
    /// After begin(): gives the balls arcs that all end together. At most one of them ends in an impact.
    Outcome plan(Group& group, double time, double range);
    /// After begin(), for a ball by its place in the group.
    [[nodiscard]] const State& state(std::size_t place) const { return links.states[place]; }

private:
    using Support = TrajectoryPlanner::Support;

    [[nodiscard]] const Body& body(std::size_t place) const { return balls.details[links.ids[place]].body; }
    void findAppliedForces(const Group& group, double time);
    void addTensions(const Group& group);
    [[nodiscard]] Rates ratesOf(std::size_t place, double time, const Vec& force) const;
    [[nodiscard]] glm::dmat3 invMassOf(std::size_t place, double time) const;
    void solveTensions(const Group& group, double time, bool findActive);
    std::optional<Support> chooseSupports(const Group& group, double time);
    Outcome endArcs(const Group& group, double end, bool still);
    void fitVelocitiesOnSurfaces(const Group& group, double time);
    [[nodiscard]] bool isStill(const Group& group, double time) const;
    void integrateGroup(const Group& group, StepControl& control);
    double endOfRegime(const Group& group);
    bool planWedgedBall(const Group& group, StepControl& control);

    Balls& balls;
    const Groups& groups;
    const Environment& environment;
    RigidLinks links;
    std::vector<TrajectoryPlanner> planners; // By place, as the rest are.
    std::vector<Vec> applied;                // For each unit of mass: all but the surfaces, rods and ropes.
    std::vector<Vec> forces;                 // With the rods and ropes.
    std::vector<Vec> accelerations;
    std::vector<Integrand> integrands;
    std::vector<Vec> velocities;
    std::vector<State> unsettled;
    std::vector<bool> taut; // By edge.
    bool jammed = false;    // The latest tensions did not hold every link.
};

} // namespace deuce::detail::physics
