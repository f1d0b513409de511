#include "systems/diagrams/chart.hpp"
#include "systems/diagrams/csv.hpp"

#include <deuce/diagrams/histogram.hpp>

#include <numeric>

namespace deuce {

using namespace detail;

namespace {

constexpr Color expectedColor{0.96F, 0.52F, 0.13F};

class HistogramChart final : public Chart {
public:
    HistogramChart(const Check& check, const Histogram::Options& options) : Chart(check, options), options(options) {
        check.range("min", options.min, -maxChartValue, maxChartValue);
        check.range("max", options.max, -maxChartValue, maxChartValue);
        if (options.max <= options.min)
            check.fail(message("max must be above min, got ", options.min, " to ", options.max));
        check.range("bins", options.bins, 1, 1024);
        check.color("barColor", options.barColor);
        counts.resize(static_cast<std::size_t>(options.bins));
    }

    /// Where `bin` starts, or with a fraction a place inside it.
    [[nodiscard]] double valueAt(double bin) const {
        return options.min + (options.max - options.min) * bin / options.bins;
    }
    [[nodiscard]] double expectedIn(std::size_t bin) const { return probabilities[bin] * static_cast<double>(total); }

    void draw(Canvas& canvas, glm::vec2 point) const override {
        const std::optional<ChartArea> area = drawFrame(canvas, point, content());
        if (!area) return;
        drawBars(canvas, *area);
        glm::dvec2 before{};
        for (std::size_t bin = 0; total > 0 && bin < probabilities.size(); ++bin) {
            const glm::dvec2 pixel = area->pixelOf({valueAt(static_cast<double>(bin) + 0.5), expectedIn(bin)});
            if (bin > 0) canvas.line(before, pixel, strokeWidth(canvas), expectedColor);
            if (probabilities.size() <= 32) canvas.line(pixel, pixel, 3 * strokeWidth(canvas), expectedColor);
            before = pixel;
        }
    }

    Histogram::Options options;
    std::vector<std::int64_t> counts;
    std::int64_t total = 0;
    std::string theory;
    std::vector<double> probabilities; ///< Empty until compareWith.

private:
    [[nodiscard]] Content content() const {
        const bool wholeBins = valueAt(1) - options.min >= 1;
        Content content{.xLabel = withUnit(options.xLabel, options.xUnit),
                        .yLabel = options.yLabel,
                        .x = {.min = options.min, .max = options.max, .minStep = wholeBins ? 1.0 : 0.0},
                        .y = {.min = 0, .minStep = 1}};
        for (const std::int64_t count : counts) content.y.data.include(static_cast<double>(count));
        for (std::size_t bin = 0; bin < probabilities.size(); ++bin) content.y.data.include(expectedIn(bin));
        const std::int64_t outside = total - std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
        content.legend.push_back(
            {message("n = ", total, outside > 0 ? message(" (", outside, " outside)") : ""), options.barColor});
        if (!probabilities.empty()) content.legend.push_back({theory, expectedColor});
        return content;
    }

    void drawBars(Canvas& canvas, const ChartArea& area) const {
        const float binWidth = area.rect.size.x / static_cast<float>(options.bins);
        const float gap = std::floor(std::min(0.12F * binWidth, 2 * strokeWidth(canvas)));
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            if (counts[bin] == 0) continue;
            const glm::vec2 top = glm::round(area.pixelOf({valueAt(static_cast<double>(bin)), counts[bin]}));
            const glm::vec2 foot = glm::round(area.pixelOf({valueAt(static_cast<double>(bin + 1)), 0}));
            // At least a pixel each way, so that a rare value still shows.
            const glm::vec2 barSize = glm::max(foot - top - glm::vec2(gap, 0), 1.0F);
            canvas.rectangle({{top.x + std::ceil(gap / 2), foot.y - barSize.y}, barSize}, options.barColor);
        }
    }
};

} // namespace

Node Histogram::create(Node parent, std::string_view name, const Options& options) {
    return addOverlay<HistogramChart>(Check(parent, nodeType, name), options);
}

void Histogram::record(double value) const {
    auto& chart = overlayOf<HistogramChart>(*this, "record");
    if (!std::isfinite(value)) Check(*this, "record").fail(message("the value must be finite, got ", value));
    ++chart.total;
    const Options& options = chart.options;
    if (value < options.min || value > options.max) return;
    // The slack puts a value on an edge in the bin that starts there, whichever way the two were rounded.
    const double bin = (value - options.min) / (options.max - options.min) * options.bins + 1e-9;
    ++chart.counts[std::min(static_cast<std::size_t>(bin), chart.counts.size() - 1)];
}

std::vector<std::int64_t> Histogram::counts() const { return overlayOf<HistogramChart>(*this, "counts").counts; }

std::int64_t Histogram::total() const { return overlayOf<HistogramChart>(*this, "total").total; }

void Histogram::compareWith(std::string_view name, const std::function<double(double)>& probability) const {
    const auto chart = [this]() -> HistogramChart& { return overlayOf<HistogramChart>(*this, "compareWith"); };
    const Check check(*this, "compareWith");
    Chart::checkLabel(check, "the name", name);
    if (!probability) check.fail("the function is empty");
    std::vector<double> probabilities;
    for (int bin = 0; bin < chart().options.bins; ++bin) {
        const double centre = chart().valueAt(bin + 0.5);
        probabilities.push_back(probability(centre));
        check.range(message("the probability at ", centre), probabilities.back(), 0, 1);
    }
    chart().theory = name;
    chart().probabilities = std::move(probabilities);
}

void Histogram::clear() const {
    auto& chart = overlayOf<HistogramChart>(*this, "clear");
    std::fill(chart.counts.begin(), chart.counts.end(), 0);
    chart.total = 0;
}

void Histogram::saveCsv(const std::filesystem::path& path) const {
    const auto& chart = overlayOf<HistogramChart>(*this, "saveCsv");
    const bool compares = !chart.probabilities.empty();
    std::vector<std::string> headings{withUnit("from", chart.options.xUnit), withUnit("to", chart.options.xUnit),
                                      "count"};
    if (compares) headings.push_back(chart.theory);
    CsvTable table(headings);
    for (std::size_t bin = 0; bin < chart.counts.size(); ++bin) {
        const auto start = static_cast<double>(bin);
        std::vector<double> numbers{chart.valueAt(start), chart.valueAt(start + 1),
                                    static_cast<double>(chart.counts[bin])};
        if (compares) numbers.push_back(chart.expectedIn(bin));
        table.addRow(numbers);
    }
    table.save(path);
}

} // namespace deuce
