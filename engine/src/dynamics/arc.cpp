#include "dynamics/arc.hpp"

namespace deuce::detail::physics {

void Arc::setParabola(const State& from, const Rates& rates, double startTime, double endTime) {
    start = startTime;
    end = endTime;
    curved = false;
    spinning = from.spin != Vec(0) || rates.spinRate != Vec(0);
    this->from = from;
    this->rates = rates;
}

void Arc::setCurve(const State& from, const Rates& first, const State& change, const Rates& last, double startTime,
                   double span) {
    setParabola(from, first, startTime, startTime + span);
    if (!higher) higher = std::make_unique<HigherTerms>();
    curved = true;
    spinning = spinning || change.spin != Vec(0);

    // Hermite's interpolation, of what the parabola misses at the far end.
    const Vec position = ((change.position / span - from.velocity) / span - 0.5 * first.acceleration) / span;
    const Vec velocity = (change.velocity / span - first.acceleration) / span;
    const Vec acceleration = (last.acceleration - first.acceleration) / span;
    higher->position = {10.0 * position - 4.0 * velocity + 0.5 * acceleration,
                        (-15.0 * position + 7.0 * velocity - acceleration) / span,
                        (6.0 * position - 3.0 * velocity + 0.5 * acceleration) / (span * span)};
    const Vec spin = (change.spin / span - first.spinRate) / span;
    const Vec spinRate = (last.spinRate - first.spinRate) / span;
    higher->spin = {3.0 * spin - spinRate, (spinRate - 2.0 * spin) / span};
}

double Arc::maxJerk(const Vec& direction) const {
    const auto along = [&](std::size_t term) { return std::abs(dot(direction, higher->position[term])); };
    const double span = end - start;
    return 6 * along(0) + span * (24 * along(1) + span * 60 * along(2));
}

Aabb Arc::bounds(double first, double last) const {
    // A parabola stays inside the triangle of its ends and the point where their tangents meet.
    const auto [a, b, c] = controlPoints(first, last);
    const Aabb box{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
    return curved ? box.grown(hullError(last - first)) : box;
}

} // namespace deuce::detail::physics
