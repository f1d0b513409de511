#pragma once

#include "systems/diagrams/chart.hpp"
#include "systems/diagrams/sample_table.hpp"

#include <deuce/diagrams/plot.hpp>

namespace deuce::detail {

/// A Plot's series and samples, and how they are drawn.
class PlotChart final : public Chart {
public:
    struct Series {
        std::string name;
        Color color;
        std::function<glm::dvec2()> sample; ///< Against time, only y is used.
    };

    PlotChart(const Check& check, const Plot::Options& options);

    void draw(Canvas& canvas, glm::vec2 point) const override;

    Plot::Options options;
    std::deque<Series> series; ///< A deque stays put while a series' function adds another.
    bool isXy = false;
    SampleTable samples;  ///< A column for each series, or two in x-y mode.
    double startTime = 0; ///< When it was added or cleared.

private:
    [[nodiscard]] Content content() const;
    [[nodiscard]] AxisRequest timeAxis() const;
};

} // namespace deuce::detail
