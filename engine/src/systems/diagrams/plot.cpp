#include "systems/diagrams/csv.hpp"
#include "systems/diagrams/plot_chart.hpp"
#include "systems/input/sampling.hpp"

#include <array>

namespace deuce {

using namespace detail;

namespace {

constexpr std::size_t maxSeries = 32;

/// They can be told apart on a light or a dark panel.
constexpr std::array<Color, 8> seriesPalette{{{0.2F, 0.52F, 0.86F},
                                              {0.96F, 0.52F, 0.13F},
                                              {0.16F, 0.68F, 0.45F},
                                              {0.88F, 0.26F, 0.3F},
                                              {0.62F, 0.45F, 0.85F},
                                              {0.2F, 0.74F, 0.82F},
                                              {0.82F, 0.7F, 0.12F},
                                              {0.55F, 0.57F, 0.6F}}};

/// Samples every Plot at the end of each tick.
class Plots final : public System {
public:
    explicit Plots(SceneState& /*state*/) {}

    void endTick(const Tick& tick) override {
        std::erase_if(plots, [](Node plot) { return !plot.alive(); });
        // A copy, as a series' function may add or remove plots.
        for (const Node plot : std::vector(plots)) {
            if (plot.alive()) samplePlot(plot, tick.time);
        }
    }

    std::vector<Node> plots;

private:
    static void samplePlot(Node plot, double time) {
        const std::shared_ptr<Overlay> keptAlive = resolve(plot, "Plot").component<std::shared_ptr<Overlay>>();
        auto& chart = static_cast<PlotChart&>(*keptAlive);
        std::vector<double> values;
        for (std::size_t place = 0; place < chart.series.size() && plot.alive(); ++place) {
            const glm::dvec2 point = sampleNamed("series", chart.series[place].name, chart.series[place].sample);
            if (chart.isXy) values.push_back(point.x);
            values.push_back(point.y);
        }
        if (values.empty()) return;
        chart.samples.add(time, values);
        if (chart.options.seconds > 0) chart.samples.dropBefore(time - chart.options.seconds - 1e-9);
    }
};

void addSeries(Node plot, std::string_view name, std::function<glm::dvec2()> sample, std::optional<Color> color,
               bool isXy) {
    auto& chart = overlayOf<PlotChart>(plot, "series");
    const std::string call = "series " + inQuotes(name.substr(0, 100));
    const Check check(plot, call);
    Chart::checkLabel(check, "the name", name);
    if (!sample) check.fail("the function to sample is empty");
    if (color) check.color("color", *color);
    for (const PlotChart::Series& other : chart.series) {
        if (other.name == name) check.fail("the plot already has one of that name");
    }
    if (chart.series.size() == maxSeries) check.fail(message("a plot has ", maxSeries, " series at most"));
    if (!chart.series.empty() && chart.isXy != isXy)
        check.fail("a plot shows either values against time or x-y points, and not both");
    chart.isXy = isXy;
    chart.series.push_back({std::string(name),
                            color.value_or(seriesPalette[chart.series.size() % seriesPalette.size()]),
                            std::move(sample)});
    if (isXy) chart.samples.addColumn();
    chart.samples.addColumn();
}

} // namespace

Node Plot::create(Node parent, std::string_view name, const Options& options) {
    const Node plot = addOverlay<PlotChart>(Check(parent, nodeType, name), options);
    NodeAccess::stateOfLive(plot).system<Plots>().plots.push_back(plot);
    return plot;
}

void Plot::series(std::string_view name, std::function<double()> sample, std::optional<Color> color) const {
    std::function<glm::dvec2()> asPoint;
    if (sample) asPoint = [sample = std::move(sample)] { return glm::dvec2(0, sample()); };
    addSeries(*this, name, std::move(asPoint), color, false);
}

void Plot::series(std::string_view name, std::function<glm::dvec2()> sample, std::optional<Color> color) const {
    addSeries(*this, name, std::move(sample), color, true);
}

void Plot::clear() const {
    auto& chart = overlayOf<PlotChart>(*this, "clear");
    chart.samples.clear();
    chart.startTime = NodeAccess::stateOfLive(*this).clock.time();
}

void Plot::saveCsv(const std::filesystem::path& path) const {
    const auto& chart = overlayOf<PlotChart>(*this, "saveCsv");
    std::vector<std::string> headings{"time"};
    for (const PlotChart::Series& one : chart.series) {
        if (chart.isXy) headings.push_back(withUnit(one.name + " x", chart.options.xUnit));
        headings.push_back(withUnit(chart.isXy ? one.name + " y" : one.name, chart.options.yUnit));
    }
    CsvTable table(headings);
    for (std::size_t row = 0; row < chart.samples.times.size(); ++row) {
        std::vector<double> numbers{chart.samples.times[row]};
        for (const auto& column : chart.samples.columns) numbers.push_back(column[row].value);
        table.addRow(numbers);
    }
    table.save(path);
}

} // namespace deuce
