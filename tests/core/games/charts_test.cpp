#include "core/games/overlays.hpp"
#include "support/property.hpp"
#include "systems/diagrams/axis_scale.hpp"

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::StartsWith;

using Charts = OverlayTest;

std::vector<std::string> tickLabels(double min, double max) {
    std::vector<std::string> labels;
    for (const auto& tick : detail::fitAxis({.data = {min, max}}, 4).ticks) labels.push_back(tick.label);
    return labels;
}

TEST(ChartAxes, TicksAreRoundNumbersThatEncloseTheData) {
    EXPECT_THAT(tickLabels(0.3, 17), ElementsAre("0", "5", "10", "15", "20"));
    EXPECT_THAT(tickLabels(-0.4, 1.1), ElementsAre("\u22120.5", "0", "0.5", "1.0", "1.5"));
    EXPECT_THAT(tickLabels(0.1, 0.4), ElementsAre("0.1", "0.2", "0.3", "0.4"));
    EXPECT_THAT(tickLabels(0, 1.4e30), ElementsAre("0", "5e29", "1e30", "1.5e30"));
    EXPECT_THAT(tickLabels(5, 5 + 1e-12), testing::Contains("5.000"));
}

TEST(ChartAxes, AnyDataGivesAFiniteRangeAndFewTicks) {
    EXPECT_TRUE(holds(2000, [] {
        const auto anyValue = [] { return *rc::gen::inRange(-9, 10) * std::pow(10.0, *rc::gen::inRange(-320, 300)); };
        detail::AxisRequest request;
        const double first = anyValue();
        request.data.include(first);
        request.data.include(*rc::gen::arbitrary<bool>() ? first : anyValue());
        if (*rc::gen::arbitrary<bool>()) request.min = anyValue();
        const detail::AxisScale scale = detail::fitAxis(request, 8);
        RC_ASSERT(std::isfinite(scale.max - scale.min) && scale.max > scale.min);
        RC_ASSERT(!scale.ticks.empty() && scale.ticks.size() < 12U);
    }));
}

TEST_F(Charts, APlotExportsEachTickAndLeavesGapsEmpty) {
    scene.setTickRate(4);
    const Plot plot = root.add<Plot>({.yUnit = "m"});
    plot.series("height", [n = 0]() mutable { return ++n == 2 ? std::nan("") : -1.5 * n; });
    scene.advance(0.5s);
    plot.series("late", [] { return 7; });
    scene.advance(0.25s);
    EXPECT_EQ(csvOf(plot), "time,height (m),late (m)\n0.25,-1.5,\n0.5,,\n0.75,-4.5,7\n");
    plot.clear();
    EXPECT_EQ(csvOf(plot), "time,height (m),late (m)\n");
    EXPECT_TRUE(refuses<FileError>([&] { plot.saveCsv(folder.path / "missing/a.csv"); }, {"missing"}));
}

TEST_F(Charts, ASeriesNameStaysTextInASpreadsheet) {
    const Plot plot = root.add<Plot>();
    for (const char* name : {"=1+1", " @x", "-v", "a,\"b\"\nc", "1/2", "2 kg"}) plot.series(name, [] { return 0; });
    EXPECT_EQ(csvOf(plot), "time,'=1+1,' @x,'-v,\"a,\"\"b\"\"\nc\",'1/2,2 kg\n");
    plot.series("ω", [] { return 0; });
    EXPECT_THAT(csvOf(plot), StartsWith("\xEF\xBB\xBFtime,"));
}

TEST_F(Charts, ALongRunKeepsBoundedRowsButStillShowsAOneTickPeak) {
    const Plot plot = root.add<Plot>({.yMin = 0, .yMax = 1});
    plot.series(
        "x", [n = 0]() mutable { return ++n == 12345 ? 1 : 0; }, red);
    scene.advance(1000s);
    const std::string csv = csvOf(plot);
    EXPECT_THAT(std::count(csv.begin(), csv.end(), '\n'), testing::AllOf(testing::Gt(4096), testing::Le(8193)));
    EXPECT_THAT(csv, testing::EndsWith("\n1000,0\n"));
    const auto line = drawnIn(red);
    EXPECT_LT(line.size(), 400);
    EXPECT_TRUE(std::any_of(line.begin(), line.end(), [](const auto& quad) { return quad.size.x > 100; }));
}

TEST_F(Charts, AScrollingPlotKeepsOnlyItsLatestSeconds) {
    scene.setTickRate(2);
    const Plot plot = root.add<Plot>({.seconds = 1});
    plot.series("x", [] { return 1; });
    scene.advance(100s);
    EXPECT_EQ(csvOf(plot), "time,x\n99,1\n99.5,1\n100,1\n");
}

TEST_F(Charts, ACircleIsRoundAtEqualScales) {
    const Plot plot = root.add<Plot>({.xUnit = "m", .equalScales = true});
    plot.series(
        "", [this] { return glm::dvec2(std::cos(scene.time().count()), std::sin(scene.time().count())); }, red);
    scene.advance(7s);
    const glm::vec4 box = spread(drawnIn(red));
    EXPECT_GT(box.z - box.x, 100);
    EXPECT_NEAR(box.z - box.x, box.w - box.y, 1);
    EXPECT_THAT(csvOf(plot), StartsWith("time, x (m), y\n"));
    EXPECT_TRUE(refuses([&] { plot.series("t", [] { return 0; }); }, {"series \"t\"", "not both"}));
}

TEST_F(Charts, WildValuesStayInsideThePanelAtAnySize) {
    for (const Size size : {Size{1, 1}, {60, 40}, {380, 220}}) {
        for (const std::optional<double> max : {std::optional<double>(), std::optional(1e-3)}) {
            const Plot plot = root.add<Plot>({.size = size, .title = std::string(200, 'w'), .yMax = max});
            plot.series("x", [n = 0]() mutable { return std::array{1e308, -1e299, 0.0, HUGE_VAL, 1e200}[n++ % 5]; });
            scene.advance(1s);
            const glm::vec4 box = spread(draw().quads);
            EXPECT_TRUE(box.x >= 788 - size.width && box.y >= 590 - size.height && box.z <= 800 && box.w <= 600);
            for (const auto& quad : draw().quads) ASSERT_TRUE(std::isfinite(glm::length(centreOf(quad))));
            plot.remove();
        }
    }
}

TEST_F(Charts, ASeriesMayRemoveItsPlotAndItsErrorsAreNamed) {
    const Plot plot = root.add<Plot>();
    plot.series("first", [=] { return plot.remove(), 1; });
    plot.series("second", []() -> double { throw std::runtime_error("not reached"); });
    scene.advance(1s);
    EXPECT_FALSE(plot.alive());
    root.add<Plot>().series("gone", [=] { return plot.position().x; });
    EXPECT_TRUE(refuses<StaleHandle>([&] { scene.advance(1s); }, {"series \"gone\""}));
}

TEST_F(Charts, BadOptionsAreRefusedAndAddNothing) {
    EXPECT_TRUE(refuses([&] { root.add<Plot>({.size = {0, 10}}); }, {"Plot", "size.width"}));
    EXPECT_TRUE(refuses([&] { root.add<Plot>({.yMin = 1, .yMax = 1}); }, {"yMax must be above yMin"}));
    EXPECT_TRUE(refuses([&] { root.add<Histogram>({.bins = 0}); }, {"Histogram", "bins"}));
    EXPECT_TRUE(refuses([&] { root.add<Histogram>({.min = 2}); }, {"max must be above min"}));
    EXPECT_TRUE(root.children().empty());
    const Plot plot = root.add<Plot>();
    plot.series("x", [] { return 0; });
    EXPECT_TRUE(refuses([&] { plot.series("x", [] { return 0; }); }, {"already"}));
}

TEST_F(Charts, AHistogramCountsEdgesOnceAndExportsItsTheory) {
    const Histogram histogram = root.add<Histogram>({.min = 0, .max = 0.3, .bins = 3});
    for (const double value : {0.0, 0.1, 0.15, 0.2, 0.3, 0.25, -1.0, 1e308}) histogram.record(value);
    EXPECT_THAT(histogram.counts(), ElementsAre(1, 2, 3));
    EXPECT_EQ(histogram.total(), 8);
    EXPECT_TRUE(refuses([&] { histogram.record(NAN); }, {"record", "finite"}));
    EXPECT_TRUE(refuses([&] { histogram.compareWith("x", [](double) { return 2; }); }, {"probability", "got 2"}));

    const Histogram coins = root.add<Histogram>({.min = 0, .max = 2, .bins = 2});
    coins.compareWith("fair", [](double) { return 0.5; });
    for (const double value : {0, 0, 1}) coins.record(value);
    EXPECT_EQ(csvOf(coins), "from,to,count,fair\n0,1,2,1.5\n1,2,1,1.5\n");
    coins.clear();
    EXPECT_THAT(coins.counts(), ElementsAre(0, 0));
}

TEST_F(Charts, BarsAreAsTallAsTheirCounts) {
    const Histogram histogram = root.add<Histogram>({.min = 0, .max = 3, .bins = 3, .barColor = red});
    for (const double value : {0, 2, 2, 2}) histogram.record(value);
    const auto bars = drawnIn(red); // The first is the legend's.
    ASSERT_EQ(bars.size(), 3);
    EXPECT_NEAR(bars[2].size.y, 3 * bars[1].size.y, 2);
    EXPECT_EQ(bars[1].corner.y + bars[1].size.y, bars[2].corner.y + bars[2].size.y);
}

} // namespace
} // namespace deuce::test
