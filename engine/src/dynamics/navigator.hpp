#pragma once

#include "dynamics/surroundings.hpp"
#include "dynamics/wedge.hpp"

namespace deuce::detail::physics {

/// What one plan for a ball leaves for the next.
struct Course {
    Id struck = nobody;       ///< The obstacle that the arc ends on.
    bool clear = false;       ///< The ball flies on from the end of the arc, and touches nothing there.
    bool supported = false;   ///< The arc runs along a surface.
    std::uint8_t rattles = 0; ///< Impacts in a row with no time between them.
    double stepHint = never;
};

/// A blow to a ball.
struct Hit {
    Id ball = nobody;
    Id other = nobody;
    bool otherIsBall = false;
    double time = 0;
    Vec point{0};
    Vec normal{0};
    double speed = 0; ///< Zero where it was too soft to count.
};

/// Steers one ball at a time among the obstacles: chooses between flight, lasting contact and a wedge, and finds
/// what the ball strikes next.
class Navigator {
public:
    explicit Navigator(const Surroundings& around) : around(around) {}

    /// Makes `arc` the ball's path from `state` to its next event, or about `range` on. Returns whether it rests.
    bool plan(Arc& arc, Course& course, const Body& body, const State& state, double time, double range);
    /// Bounces the ball off the obstacle at the end of `arc`, leaving the outcome in `state`.
    Hit strike(const Arc& arc, Course& course, const Body& body, State& state) const;

private:
    void findTouches(const Body& body, State& state, double time, bool jammed);
    void noteTouch(const Touch& touch, double radius);
    bool pushOut(const Body& body, State& state, double time) const;
    bool planAlongTouches(Arc& arc, Outset& outset, const Body& body, bool jammed);
    [[nodiscard]] bool avoidsTouches(const Body& body, const State& state, double time, const Vec& acceleration,
                                     Id support) const;
    void endAtFirstImpact(Arc& arc, Course& course, const Body& body) const;

    const Surroundings& around;
    std::vector<Touch> touches; // After planning, just those that bear the ball.
};

} // namespace deuce::detail::physics
