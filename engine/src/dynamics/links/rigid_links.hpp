#pragma once

#include "dynamics/impulse.hpp"
#include "dynamics/links/groups.hpp"
#include "dynamics/links/link_solver.hpp"

namespace deuce::detail::physics {

/// The rods and ropes of one or two groups, at one instant.
class RigidLinks {
public:
    RigidLinks(const Balls& balls, const Groups& groups) : balls(balls), groups(groups) {}

    /// Starts again with no balls.
    void clear();
    /// Adds a group's balls as they are at `time`. Returns the place of its first.
    Id add(const Group& group, double time);
    /// The same for a ball that is in no group.
    Id add(Id ball, double time);

    /// Moves the balls as little as it can so that the links have their lengths. Returns false if it found no way in
    /// `maxRounds`; they are then as near to one as it got.
    bool fitPositions(int maxRounds);
    /// Removes the velocities that would stretch a rod or a taut rope. Afterwards `solver` has a row for each link
    /// that still holds.
    void fitVelocities(double gravity);
    /// Stops the slow shortening of the ropes that `solver` has found to be under tension. Returns whether there was
    /// any.
    bool stopActiveRopes();
    /// An impact between the balls at two places, or with `noId` for the second, against an immovable surface.
    /// The links still hold after it.
    void collide(Id first, Id second, const Vec& surfaceVelocity, const ImpactContact& contact);

    std::vector<Id> ids;
    std::vector<State> states;
    std::vector<Group::Edge> edges; ///< Only the rods and ropes.
    LinkSolver solver;

    [[nodiscard]] Vec offsetOf(const Group::Edge& edge) const {
        return states[edge.first].position - states[edge.second].position;
    }
    /// Below this, a difference in the edge's length is a rounding error.
    [[nodiscard]] double roundingOf(const Group::Edge& edge) const {
        return 1e-11 * edge.link->length + 1e-14 * maxOf(abs(states[edge.first].position));
    }

private:
    /// The largest error of a length, as a share of what is negligible and of what is acceptable, and their sum.
    struct Errors {
        double overRounding = 0;
        double overAcceptable = 0;
        double sum = 0;
    };

    Errors makePositionRows();
    double respond(Id first, Id second, const Vec& direction);

    const Balls& balls;
    const Groups& groups;
    std::vector<Vec> values;
    std::vector<State> best;
};

} // namespace deuce::detail::physics
