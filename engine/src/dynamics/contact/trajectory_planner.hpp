#pragma once

#include "dynamics/contact/contact_finder.hpp"
#include "dynamics/contact/impact_finder.hpp"
#include "dynamics/contact/lasting_contact.hpp"
#include "dynamics/impulse.hpp"

#include <optional>

namespace deuce::detail::physics {

/// What one plan for a ball leaves for the next.
struct PlanState {
    NextImpact next;
    bool inFlight = false;           ///< The ball flies on from the end of the arc, and touches nothing there.
    bool supported = false;          ///< The arc runs along a surface.
    bool placed = true;              ///< It was put here, so it may be inside a solid.
    std::uint8_t instantImpacts = 0; ///< Impacts in a row with no time between them.
    std::uint16_t creepingArcs = 0;  ///< Very short arcs in a row, at a crawl.
    double stepHint = never;
    std::unique_ptr<Supports> supports; ///< Null until it first lies on a smooth-shaded surface.
};

/// A ball against an obstacle, at the instant that they meet.
struct ObstacleImpact {
    ImpactContact contact;
    Vec point;
    Vec surfaceVelocity;
    double speed; ///< Of closing. Zero where it was too soft to report.
};

/// Plans one ball's path among the obstacles: chooses between flight, one surface and several, and finds what the
/// ball hits next. Forces are for each unit of mass.
class TrajectoryPlanner {
public:
    enum class Support : std::uint8_t { None, One, Several };

    explicit TrajectoryPlanner(const Environment& environment)
        : environment(&environment), contactFinder(environment), impactFinder(environment) {}

    /// Makes `arc` the ball's path under gravity and air, from `state` to its next event. Returns whether it rests.
    /// `range` is about how far it plans, in radii.
    bool plan(Arc& arc, PlanState& plan, const Body& body, State state, double time, double range);
    /// Describes the impact at the end of `arc`. The caller applies its impulse.
    ObstacleImpact meetObstacle(const Arc& arc, PlanState& plan, const Body& body, const Vec& force) const;

    // The stages of plan(), for balls that are planned together.

    [[nodiscard]] double maxDuration(double radius, const State& state, const Vec& force, double range) const;
    /// `lastStart` is when the ball's last arc began.
    void findContacts(PlanState& plan, const Body& body, State& state, double time, double lastStart, const Vec& force);
    /// Takes the simplest motion that presses into nothing. With one surface, it puts `state` exactly on that.
    Support chooseSupport(const Body& body, State& state, double time, const Vec& force);
    /// Ends `arc` at the first change of contact.
    void finish(Arc& arc, PlanState& plan, double radius);

    std::vector<SurfaceContact> supports;  ///< Those that chooseSupport() chose.
    std::optional<LastingContact> lasting; ///< Set if it chose one.

private:
    [[nodiscard]] bool avoidsContacts(const Body& body, const State& state, double time, const Vec& force,
                                      const Vec& acceleration, const SurfaceContact* support) const;

    const Environment* environment;
    ContactFinder contactFinder;
    ImpactFinder impactFinder;
    std::vector<SurfaceContact> contacts;
    bool jammed = false;
};

} // namespace deuce::detail::physics
