#pragma once

#include "dynamics/environment.hpp"
#include "dynamics/multi_contact.hpp"

namespace deuce::detail::physics {

/// What one plan for a ball leaves for the next.
struct PlanState {
    Id nextObstacle = noId;          ///< The obstacle that the arc ends on.
    bool inFlight = false;           ///< The ball flies on from the end of the arc, and touches nothing there.
    bool supported = false;          ///< The arc runs along a surface.
    std::uint8_t instantImpacts = 0; ///< Impacts in a row with no time between them.
    double stepHint = never;
};

/// An impact to a ball.
struct Hit {
    Id ball = noId;
    Id other = noId;
    bool otherIsBall = false;
    double time = 0;
    Vec point{0};
    Vec normal{0};
    double speed = 0; ///< Zero where it was too soft to count.
};

/// Steers one ball at a time among the obstacles: chooses between flight, lasting contact and a wedge, and finds
/// what the ball strikes next.
class TrajectoryPlanner {
public:
    explicit TrajectoryPlanner(const Environment& environment) : environment(environment) {}

    /// Makes `arc` the ball's path from `state` to its next event, or about `range` on. Returns whether it rests.
    bool plan(Arc& arc, PlanState& plan, const Body& body, const State& state, double time, double range);
    /// Bounces the ball off the obstacle at the end of `arc`, leaving the outcome in `state`.
    Hit resolveImpact(const Arc& arc, PlanState& plan, const Body& body, State& state) const;

private:
    void findContacts(const Body& body, State& state, double time, bool jammed);
    void addContact(const SurfaceContact& contact, double radius);
    bool depenetrate(const Body& body, State& state, double time) const;
    bool planOnContacts(Arc& arc, InitialState& initial, const Body& body, bool jammed);
    [[nodiscard]] bool avoidsContacts(const Body& body, const State& state, double time, const Vec& acceleration,
                                      Id support) const;
    void endAtFirstImpact(Arc& arc, PlanState& plan, const Body& body) const;

    const Environment& environment;
    std::vector<SurfaceContact> contacts; // After planning, just those that bear the ball.
};

} // namespace deuce::detail::physics
