#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace deuce::detail {

/// Values beyond this are left out of a chart, so that the span of an axis is always finite.
inline constexpr double maxChartValue = 1e300;

inline bool isChartable(double value) { return std::abs(value) <= maxChartValue; }

/// The lowest and highest of some values. It starts empty.
struct Interval {
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();

    void include(double value) {
        if (!isChartable(value)) return;
        min = std::min(min, value);
        max = std::max(max, value);
    }
    void include(const Interval& other) {
        include(other.min);
        include(other.max);
    }
    [[nodiscard]] bool empty() const { return min > max; }
};

/// What decides the range of a chart's axis.
struct AxisRequest {
    Interval data{};
    std::optional<double> min{}; ///< An end that is not given is rounded outwards from the data, to a tick.
    std::optional<double> max{};
    double minStep = 0; ///< Between ticks; 1 for counts.
};

/// The range of an axis, and its ticks at round numbers.
struct AxisScale {
    struct Mark {
        double value;
        std::string label;
    };

    double min = 0;
    double max = 1;
    std::vector<Mark> ticks{};

    /// 0 at `min` and 1 at `max`.
    [[nodiscard]] double shareOf(double value) const { return (value - min) / (max - min); }
};

/// Its ticks are 1, 2 or 5 times a power of ten apart, with about `maxSteps` steps at most.
AxisScale fitAxis(const AxisRequest& request, double maxSteps);

} // namespace deuce::detail
