#include "systems/diagrams/plot_chart.hpp"

#include <utility>

namespace deuce::detail {

namespace {

using SampleColumn = std::deque<SampleTable::Cell>;

void checkAxisEnds(const Check& check, std::string_view axis, std::optional<double> min, std::optional<double> max) {
    if (min) check.range(message(axis, "Min"), *min, -maxChartValue, maxChartValue);
    if (max) check.range(message(axis, "Max"), *max, -maxChartValue, maxChartValue);
    if (min && max && *max <= *min)
        check.fail(message(axis, "Max must be above ", axis, "Min, got ", *min, " to ", *max));
}

/// Draws a polyline, and leaves out points that are within a pixel of the one before.
class Stroke {
public:
    Stroke(Canvas& canvas, const ChartArea& area, float width, Color color)
        : canvas(canvas), area(area), width(width), color(color) {}

    void lineTo(glm::dvec2 point) {
        latest = area.pixelOf(point);
        if (!std::exchange(isDown, true)) drawn = latest;
        if (glm::distance(drawn, latest) >= 1.5) flush();
    }
    /// Leaves a gap.
    void lift() {
        if (std::exchange(isDown, false)) flush();
    }
    /// Marks the latest value with a dot.
    void finish() {
        if (isDown && area.contains(latest)) canvas.line(latest, latest, 3 * width, color);
        lift();
    }

private:
    void flush() { area.drawLine(canvas, std::exchange(drawn, latest), latest, width, color); }

    Canvas& canvas;
    const ChartArea& area;
    float width;
    Color color;
    bool isDown = false;
    glm::dvec2 drawn{};
    glm::dvec2 latest{};
};

void strokeXy(Stroke& stroke, const SampleColumn& xs, const SampleColumn& ys) {
    for (std::size_t row = 0; row < xs.size(); ++row) {
        if (isChartable(xs[row].value) && isChartable(ys[row].value)) {
            stroke.lineTo({xs[row].value, ys[row].value});
        } else {
            stroke.lift();
        }
    }
}

/// The rows that share a column of pixels are drawn as their first, lowest, highest and last values.
void strokeAgainstTime(Stroke& stroke, const ChartArea& area, const std::deque<double>& times,
                       const SampleColumn& cells) {
    const auto pixelColumn = [&](std::size_t row) { return std::floor(area.pixelOf({times[row], area.y.min}).x); };
    const auto valueIn = [&](std::size_t row) {
        return isChartable(cells[row].value) ? cells[row].value : cells[row].range.max;
    };
    for (std::size_t first = 0, last = 0; first < times.size(); first = ++last) {
        Interval range = cells[first].range;
        if (range.empty()) {
            stroke.lift();
            continue;
        }
        const double column = pixelColumn(first);
        while (last + 1 < times.size() && !cells[last + 1].range.empty() && pixelColumn(last + 1) == column) {
            range.include(cells[++last].range);
        }
        const bool rises = valueIn(last) >= valueIn(first);
        stroke.lineTo({times[first], valueIn(first)});
        stroke.lineTo({times[first], rises ? range.min : range.max});
        stroke.lineTo({times[last], rises ? range.max : range.min});
        stroke.lineTo({times[last], valueIn(last)});
    }
}

} // namespace

PlotChart::PlotChart(const Check& check, const Plot::Options& options)
    : Chart(check, options), options(options), startTime(NodeAccess::stateOfLive(check.node).clock.time()) {
    checkLabel(check, "yUnit", options.yUnit);
    check.length("seconds", options.seconds);
    checkAxisEnds(check, "x", options.xMin, options.xMax);
    checkAxisEnds(check, "y", options.yMin, options.yMax);
}

AxisRequest PlotChart::timeAxis() const {
    const double now = samples.times.empty() ? startTime : samples.times.back();
    const double from =
        options.xMin.value_or(options.seconds > 0 ? std::max(startTime, now - options.seconds) : startTime);
    const double to = options.seconds > 0 ? from + options.seconds : (now > from ? now : from + 1);
    return {.min = from, .max = options.xMax.value_or(to)};
}

Chart::Content PlotChart::content() const {
    const bool namesTime = !isXy && options.xLabel.empty();
    Content content{.xLabel = namesTime ? "time (s)" : withUnit(options.xLabel, options.xUnit),
                    .yLabel = withUnit(options.yLabel, options.yUnit),
                    .x = isXy ? AxisRequest{.min = options.xMin, .max = options.xMax} : timeAxis(),
                    .y = {.min = options.yMin, .max = options.yMax},
                    .equalScales = isXy && options.equalScales};
    for (std::size_t column = 0; column < samples.columns.size(); ++column) {
        Interval& data = isXy && column % 2 == 0 ? content.x.data : content.y.data;
        for (const SampleTable::Cell& cell : samples.columns[column]) data.include(cell.range);
    }
    for (const Series& one : series) {
        if (!one.name.empty()) content.legend.push_back({one.name, one.color});
    }
    return content;
}

void PlotChart::draw(Canvas& canvas, glm::vec2 point) const {
    const std::optional<ChartArea> area = drawFrame(canvas, point, content());
    if (!area) return;
    for (std::size_t place = 0; place < series.size(); ++place) {
        Stroke stroke(canvas, *area, strokeWidth(canvas), series[place].color);
        if (isXy) {
            strokeXy(stroke, samples.columns[2 * place], samples.columns[2 * place + 1]);
        } else {
            strokeAgainstTime(stroke, *area, samples.times, samples.columns[place]);
        }
        stroke.finish();
    }
}

} // namespace deuce::detail
