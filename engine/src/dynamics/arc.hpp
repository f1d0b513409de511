#pragma once

#include "dynamics/body.hpp"

#include <array>
#include <memory>
#include <utility>

namespace deuce::detail::physics {

/// A ball's smooth motion from one event to the next, as a polynomial in time. It may span many ticks.
/// It is a parabola where the forces are constant, and otherwise a quintic that fits one step of the integrator.
class Arc {
public:
    double start = 0;
    double end = 0;

    void setParabola(const State& from, const Rates& rates, double startTime, double endTime);
    /// Passes through `from` and, after `span`, through `from + change`, with the given rates at both.
    void setCurve(const State& from, const Rates& first, const State& change, const Rates& last, double startTime,
                  double span);

    [[nodiscard]] bool isParabola() const { return !curved; }
    /// Whether each passes the other in a straight line.
    friend bool fallAlike(const Arc& first, const Arc& second) {
        return !first.curved && !second.curved && first.rates.acceleration == second.rates.acceleration;
    }
    /// The first's position and velocity less the second's, for two that fall alike.
    friend std::pair<Vec, Vec> relativeMotion(const Arc& first, const Arc& second, double time) {
        const double t = time - first.start;
        const double u = time - second.start;
        const Vec gained = (t - u) * first.rates.acceleration;
        return {first.from.position - second.from.position + t * first.from.velocity - u * second.from.velocity +
                    0.5 * (t + u) * gained,
                first.from.velocity - second.from.velocity + gained};
    }
    [[nodiscard]] bool spins() const { return spinning; }

    [[nodiscard]] Vec position(double time) const {
        const double t = time - start;
        Vec curve = 0.5 * rates.acceleration;
        if (curved) curve += t * (higher->position[0] + t * (higher->position[1] + t * higher->position[2]));
        return from.position + t * (from.velocity + t * curve);
    }
    [[nodiscard]] Vec velocity(double time) const {
        const double t = time - start;
        Vec curve = rates.acceleration;
        if (curved)
            curve += t * (3.0 * higher->position[0] + t * (4.0 * higher->position[1] + 5 * t * higher->position[2]));
        return from.velocity + t * curve;
    }
    [[nodiscard]] Vec acceleration(double time) const {
        if (!curved) return rates.acceleration;
        const double t = time - start;
        return rates.acceleration +
               t * (6.0 * higher->position[0] + t * (12.0 * higher->position[1] + 20 * t * higher->position[2]));
    }
    [[nodiscard]] Vec spin(double time) const {
        const double t = time - start;
        return from.spin + t * (curved ? rates.spinRate + t * (higher->spin[0] + t * higher->spin[1]) : rates.spinRate);
    }
    [[nodiscard]] State state(double time) const { return {position(time), velocity(time), spin(time)}; }

    /// From `time` to `until`, the acceleration along the unit vector `direction` is never less than this.
    [[nodiscard]] double minAcceleration(const Vec& direction, double time, double until) const {
        const double present = dot(direction, acceleration(time));
        return curved ? present - maxJerk(direction) * (until - time) : present;
    }
    /// Holds the centre from `time` to the end.
    [[nodiscard]] Aabb bounds(double time) const { return bounds(time, end == never ? time : end); }
    [[nodiscard]] Aabb bounds(double first, double last) const;
    /// Between two times, the centre stays within hullError() of the triangle of these points.
    [[nodiscard]] std::array<Vec, 3> controlPoints(double first, double last) const {
        const Vec point = position(first);
        return {point, point + velocity(first) * ((last - first) / 2), position(last)};
    }
    /// Along each axis.
    [[nodiscard]] double hullError(double span) const { return curved ? maxJerk() * span * span * span / 3 : 0; }
    /// Along any one axis.
    [[nodiscard]] double maxJerk() const {
        return curved ? std::max({maxJerk({1, 0, 0}), maxJerk({0, 1, 0}), maxJerk({0, 0, 1})}) : 0;
    }

private:
    /// The coefficients of t³, t⁴ and t⁵ in the position, and of t² and t³ in the spin.
    struct HigherTerms {
        std::array<Vec, 3> position;
        std::array<Vec, 2> spin;
    };

    [[nodiscard]] double maxJerk(const Vec& direction) const;

    bool curved = false;
    bool spinning = false;
    State from;
    Rates rates;
    std::unique_ptr<HigherTerms> higher; // Apart, as every tick reads every arc and most are parabolas.
};

} // namespace deuce::detail::physics
