#pragma once

#include "dynamics/body.hpp"

#include <array>
#include <memory>

namespace deuce::detail::physics {

/// A ball's smooth motion from one event to the next, as a polynomial in time. It may span many ticks.
/// It is a parabola where the forces are constant, and else is bent to fit one step of the integrator.
class Arc {
public:
    double start = 0;
    double end = 0;

    void setParabola(const State& from, const Rates& rates, double startTime, double endTime);
    /// Passes through `from` and, after `span`, through `from + change`, with the given rates at both.
    void setCurve(const State& from, const Rates& first, const State& change, const Rates& last, double startTime,
                  double span);

    [[nodiscard]] bool isParabola() const { return !bent; }
    [[nodiscard]] bool spins() const { return spinning; }

    [[nodiscard]] Vec position(double time) const {
        const double t = time - start;
        Vec curve = 0.5 * rates.acceleration;
        if (bent) curve += t * (bend->position[0] + t * (bend->position[1] + t * bend->position[2]));
        return from.position + t * (from.velocity + t * curve);
    }
    [[nodiscard]] Vec velocity(double time) const {
        const double t = time - start;
        Vec curve = rates.acceleration;
        if (bent) curve += t * (3.0 * bend->position[0] + t * (4.0 * bend->position[1] + 5 * t * bend->position[2]));
        return from.velocity + t * curve;
    }
    [[nodiscard]] Vec acceleration(double time) const {
        if (!bent) return rates.acceleration;
        const double t = time - start;
        return rates.acceleration +
               t * (6.0 * bend->position[0] + t * (12.0 * bend->position[1] + 20 * t * bend->position[2]));
    }
    [[nodiscard]] Vec spin(double time) const {
        const double t = time - start;
        return from.spin + t * (bent ? rates.spinRate + t * (bend->spin[0] + t * bend->spin[1]) : rates.spinRate);
    }
    [[nodiscard]] State state(double time) const { return {position(time), velocity(time), spin(time)}; }

    /// From `time` to the end, the acceleration along the unit vector `direction` is never less than this.
    [[nodiscard]] double leastAcceleration(const Vec& direction, double time) const {
        const double present = dot(direction, acceleration(time));
        return bent ? present - mostJerk(direction) * (end - time) : present;
    }
    /// Holds the centre from `time` to the end.
    [[nodiscard]] Aabb bounds(double time) const;

private:
    /// The coefficients of t³, t⁴ and t⁵ in the position, and of t² and t³ in the spin.
    struct Bend {
        std::array<Vec, 3> position;
        std::array<Vec, 2> spin;
    };

    [[nodiscard]] double mostJerk(const Vec& direction) const;

    bool bent = false;
    bool spinning = false;
    State from;
    Rates rates;
    std::unique_ptr<Bend> bend; // Apart, as every tick reads every arc and most are parabolas.
};

} // namespace deuce::detail::physics
