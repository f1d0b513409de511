#include "systems/diagrams/axis_scale.hpp"

#include "base/message.hpp"

namespace deuce::detail {

namespace {

/// A distance between ticks: `digit` times ten to the power of `exponent`.
struct TickStep {
    double digit;
    int exponent;

    /// Division gives the double nearest to the decimal number, which then prints in few digits.
    [[nodiscard]] double times(double count) const {
        const double power = std::pow(10.0, std::abs(exponent));
        return (exponent < 0 ? count * digit / power : count * digit * power) + 0.0; // Adding 0 turns -0 into 0.
    }
};

TickStep stepOfAtLeast(double length) {
    const auto exponent = static_cast<int>(std::floor(std::log10(length)));
    for (const double digit : {1.0, 2.0, 5.0}) {
        if (TickStep{digit, exponent}.times(1) >= length * (1 - 1e-9)) return {digit, exponent};
    }
    return {1, exponent + 1};
}

std::string tickLabel(const TickStep& step, double count) {
    std::string label = message(std::abs(step.times(count)));
    if (label.find('e') != std::string::npos) {
        const std::string digits = message(static_cast<std::int64_t>(std::abs(count) * step.digit));
        const std::string rest = digits.substr(1, digits.find_last_not_of('0'));
        label = message(digits.substr(0, 1), rest.empty() ? "" : ".", rest, "e",
                        step.exponent + static_cast<int>(digits.size()) - 1);
    } else if (step.exponent < 0 && count != 0) {
        // The labels of one axis have the same number of decimals.
        if (label.find('.') == std::string::npos) label += '.';
        label.resize(label.find('.') + 1 + static_cast<std::size_t>(-step.exponent), '0');
    }
    return count < 0 ? "\u2212" + label : label;
}

/// The range before it is rounded. Its span is above 0, and large enough that a constant's rounding noise looks flat.
Interval rangeFor(const AxisRequest& request) {
    const Interval data = request.data.empty() ? Interval{0, 0} : request.data;
    Interval range{request.min.value_or(std::min(data.min, request.max.value_or(data.min))),
                   request.max.value_or(std::max(data.max, request.min.value_or(data.max)))};
    const double size = std::max(std::abs(range.min), std::abs(range.max));
    const double share = request.min && request.max ? 1e-12 : 1e-3;
    const double lacking = std::max(size > 1e-280 ? size * share : 1, request.minStep) - (range.max - range.min);
    if (lacking <= 0) return range;
    const double below = request.min ? 0 : (request.max ? lacking : lacking / 2);
    return {range.min - below, range.max + (lacking - below)};
}

} // namespace

AxisScale fitAxis(const AxisRequest& request, double maxSteps) {
    constexpr double slack = 1e-6; // Of a step.
    const Interval range = rangeFor(request);
    const TickStep step =
        stepOfAtLeast(std::max((range.max - range.min) / std::clamp(maxSteps, 2.0, 20.0), request.minStep));
    AxisScale scale{request.min ? range.min : step.times(std::floor(range.min / step.times(1) + slack)),
                    request.max ? range.max : step.times(std::ceil(range.max / step.times(1) - slack))};
    const double first = std::ceil(scale.min / step.times(1) - slack);
    const auto steps = static_cast<int>(std::floor(scale.max / step.times(1) + slack) - first);
    for (int place = 0; place <= steps; ++place)
        scale.ticks.push_back({step.times(first + place), tickLabel(step, first + place)});
    return scale;
}

} // namespace deuce::detail
