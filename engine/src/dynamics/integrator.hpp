#pragma once

#include "dynamics/arc.hpp"

namespace deuce::detail::physics {

/// Dormand and Prince's Runge-Kutta pair, of orders 5 and 4.
namespace dormand_prince {
inline constexpr std::size_t stages = 7;
using Row = std::array<double, stages>;
inline constexpr Row times{0, 1.0 / 5, 3.0 / 10, 4.0 / 5, 8.0 / 9, 1, 1};
inline constexpr std::array<Row, stages> weights{{
    {},
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
}};
inline constexpr Row errors{71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40};
} // namespace dormand_prince

/// Where a ball's next arc begins, and how long it may be.
struct InitialState {
    State state;
    double time = 0;
    double maxDuration = 0;
    double stepHint = never; ///< What the integrator last found to be a good step.
};

/// Makes `arc` one step along `ratesAt(state, time)`, as long as keeps its error a tiny share of `speed`.
template <class RatesAt>
void integrate(Arc& arc, InitialState& initial, double speed, const RatesAt& ratesAt) {
    using namespace dormand_prince;
    constexpr double minStep = 1e-9;
    const double tolerance = 2e-11 * speed;
    const State& from = initial.state;
    std::array<Vec, stages> velocities{from.velocity};
    std::array<Rates, stages> rates{ratesAt(from, initial.time)};

    for (;;) {
        const double step = std::max(std::min(initial.maxDuration, initial.stepHint), minStep);
        State change;
        Vec error = errors[0] * rates[0].acceleration;
        for (std::size_t stage = 1; stage < stages; ++stage) {
            change = {};
            for (std::size_t earlier = 0; earlier < stage; ++earlier) {
                const double share = step * weights[stage][earlier];
                change.position += share * velocities[earlier];
                change.velocity += share * rates[earlier].acceleration;
                change.spin += share * rates[earlier].spinRate;
            }
            velocities[stage] = from.velocity + change.velocity;
            rates[stage] = ratesAt({from.position + change.position, velocities[stage], from.spin + change.spin},
                                   initial.time + step * times[stage]);
            error += errors[stage] * rates[stage].acceleration;
        }
        const double excess = step * length(error) / tolerance;
        // Square roots round alike in every maths library, and std::pow does not.
        const double growth = excess < 1e4 ? std::min(0.85 / std::sqrt(std::sqrt(excess)), 5.0) : 0.1;
        initial.stepHint = step * growth;
        if (excess <= 1) return arc.setCurve(from, rates.front(), change, rates.back(), initial.time, step);
        // Forces too violent to follow: the ball coasts, until its budget of events hands it to the pile solver.
        if (step == minStep) return arc.setParabola(from, {}, initial.time, initial.time + step);
    }
}

} // namespace deuce::detail::physics
