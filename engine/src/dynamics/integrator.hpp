#pragma once

#include "dynamics/arc.hpp"

#include <span>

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

/// When the next step begins, and how long it may be.
struct StepControl {
    double time = 0;
    double maxDuration = 0;
    double stepHint = never; ///< What the integrator last found to be a good step.
};

/// One ball's part in a step of the integrator.
struct Integrand {
    Arc* arc = nullptr; ///< Receives the result.
    State from;
    double speed = 0; ///< Typical of the ball. The error is kept to a tiny share of it.
    State trial{};    ///< Where the rates are wanted.
    std::array<Rates, dormand_prince::stages> rates{};
    std::array<Vec, dormand_prince::stages> velocities{};
    State change{};

    void prepareStage(std::size_t stage, double step) {
        change = {};
        for (std::size_t earlier = 0; earlier < stage; ++earlier) {
            const double share = step * dormand_prince::weights[stage][earlier];
            change.position += share * velocities[earlier];
            change.velocity += share * rates[earlier].acceleration;
            change.spin += share * rates[earlier].spinRate;
        }
        trial = {from.position + change.position, from.velocity + change.velocity, from.spin + change.spin};
        velocities[stage] = trial.velocity;
    }
    /// The estimated error of the step, over the error that is allowed.
    [[nodiscard]] double excess(double step) const {
        constexpr double tolerance = 2e-11; // Keeps a pendulum's energy to 1e-6 for thousands of seconds.
        Vec error(0);
        for (std::size_t stage = 0; stage < rates.size(); ++stage) {
            error += dormand_prince::errors[stage] * rates[stage].acceleration;
        }
        return error == Vec(0) ? 0 : step * length(error) / (tolerance * speed);
    }
};

/// Gives each ball an arc that is one step long, as long as the error allows.
/// `evaluate(stage, time)` sets each ball's `rates[stage]` from the `trial` states.
template <class Evaluate>
void integrate(std::span<Integrand> balls, StepControl& control, const Evaluate& evaluate) {
    constexpr double minStep = 1e-9; // Seconds. The clock keeps only about six digits of a shorter one.
    const auto evaluateStage = [&](std::size_t stage, double step) {
        for (Integrand& ball : balls) ball.prepareStage(stage, step);
        evaluate(stage, control.time + step * dormand_prince::times[stage]);
    };
    evaluateStage(0, 0);
    for (;;) {
        const double step = std::max(std::min(control.maxDuration, control.stepHint), minStep);
        for (std::size_t stage = 1; stage < dormand_prince::stages; ++stage) evaluateStage(stage, step);
        double excess = 0;
        for (const Integrand& ball : balls) {
            const double own = ball.excess(step);
            excess = std::max(excess, std::isnan(own) ? never : own);
        }
        // The usual controller, but with a fourth root: square roots round alike in every C library, and pow does not.
        control.stepHint = step * (excess < 1e4 ? std::min(0.85 / std::sqrt(std::sqrt(excess)), 5.0) : 0.1);
        if (excess > 1 && step > minStep) continue;
        for (Integrand& ball : balls) {
            if (excess <= 1) {
                ball.arc->setCurve(ball.from, ball.rates.front(), ball.change, ball.rates.back(), control.time, step);
            } else {
                // Forces too violent to follow: the ball coasts, until its budget of events hands it to the pile
                // solver.
                ball.arc->setParabola(ball.from, {}, control.time, control.time + step);
            }
        }
        return;
    }
}

/// The same for one ball, along `ratesAt(state, time)`.
template <class RatesAt>
void integrate(Arc& arc, const State& from, double speed, StepControl& control, const RatesAt& ratesAt) {
    Integrand ball{&arc, from, speed};
    integrate({&ball, 1}, control,
              [&](std::size_t stage, double time) { ball.rates[stage] = ratesAt(ball.trial, time); });
}

/// The first instant of `arc` when `holds(time)` is false, or else its end. It looks at `looks` even intervals.
template <class Holds>
double firstFailure(const Arc& arc, int looks, const Holds& holds) {
    double good = arc.start;
    for (int look = 1; look <= looks; ++look) {
        double bad = look == looks ? arc.end : arc.start + (arc.end - arc.start) * look / looks;
        if (holds(bad)) {
            good = bad;
            continue;
        }
        constexpr int halvings = 40; // Leaves a trillionth of the interval.
        for (int halving = 0; halving < halvings; ++halving) {
            const double middle = (good + bad) / 2;
            (holds(middle) ? good : bad) = middle;
        }
        return bad;
    }
    return arc.end;
}

/// So many that `arc` strays from a straight line by only 1e-4 of `radius` between two. Then firstFailure misses no
/// trip over an edge and back.
inline int looksFor(const Arc& arc, double radius) {
    const double sag = length(arc.acceleration(arc.start)) * squared(arc.end - arc.start) / 8;
    return 1 + static_cast<int>(std::min(std::sqrt(sag / (1e-4 * radius)), 255.0));
}

} // namespace deuce::detail::physics
