#include "support/program.hpp"

#include <gmock/gmock.h>

namespace deuce::test {
namespace {

using Trace = InEmptyFolder;

/// The numbers of each line after the header.
std::vector<std::vector<double>> rowsOf(const std::string& csv) {
    std::vector<std::vector<double>> rows;
    std::istringstream lines(csv.substr(csv.find('\n') + 1));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(std::stod(cell));
    }
    return rows;
}

std::vector<double> xOfEachRow(const Outcome& outcome) {
    std::vector<double> column;
    for (const auto& row : rowsOf(outcome.out)) column.push_back(row.at(2));
    return column;
}

/// At ten ticks a second, its marker's x tells whether Space is down. R starts it again.
Scene spaceMeter() {
    Scene scene;
    scene.setTickRate(10);
    const Group marker = scene.root().add<Group>("marker");
    marker.attach([](Node self, const Tick&) {
        self.setPosition({self.scene().isDown(Key::Space) ? 1 : 0, 0, 0});
        if (self.scene().isDown(Key::R)) self.scene() = spaceMeter();
    });
    return scene;
}

TEST_F(Trace, TheTennisCourtFollowsTheTutorialAndFreezesAtTick124WithNoDriver) {
    const Outcome outcome = execute({"env", "--unset=DISPLAY", "__EGL_VENDOR_LIBRARY_FILENAMES=none",
                                     tennisCourtProgram, "--press", "Control@0", "--trace", "ball", "--seconds", "10"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::StartsWith("tick,time,x,y,z,scale\n0,0,0,20,0,1\n"));
    const auto rows = rowsOf(outcome.out);
    const auto tutorial = rowsOf(contentsOf(DEUCE_TEST_DATA "/traces/tennis.csv"));
    ASSERT_EQ(rows.size(), 601);
    ASSERT_GT(tutorial.size(), 124);
    for (std::size_t tick = 1; tick < rows.size(); ++tick) {
        EXPECT_EQ(rows[tick][0], tick);
        EXPECT_NEAR(rows[tick][1], static_cast<double>(tick) / 60, 1e-12);
        EXPECT_NEAR(rows[tick][3], tutorial[std::min(tick, tutorial.size() - 1)][1], 1e-3) << tick;
        EXPECT_TRUE(tick < 124 || rows[tick][3] == rows[124][3]) << tick;
    }
    EXPECT_NE(rows[123][3], rows[122][3]);
}

TEST_F(Trace, APressLastsForTheOneTickThatItFallsIn) {
    const Words line{"--press", "space@0.55", "--press", "Space@0.3", "--press",   "Space@0",
                     "--press", "Space@9",    "--trace", "marker",    "--seconds", "0.75"};
    EXPECT_THAT(xOfEachRow(runWith(spaceMeter, line)), testing::ElementsAre(0, 1, 0, 0, 1, 0, 1, 0));
}

TEST_F(Trace, TimeAndPressesGoOnWhenTheSceneReplacesItself) {
    const Outcome outcome =
        runWith(spaceMeter, {"--press", "R@0.1", "--press", "Space@0.3", "--trace", "marker", "--seconds", "0.5"});
    EXPECT_THAT(xOfEachRow(outcome), testing::ElementsAre(0, 0, 0, 0, 1, 0));
    EXPECT_NEAR(rowsOf(outcome.out).back()[1], 0.5, 1e-12);
}

TEST_F(Trace, ANodeThatGoesAwayEndsItWithAnError) {
    const auto fleeting = [] {
        Scene scene;
        scene.root().add<Group>("spark").attach([](Node self, const Tick& tick) {
            if (tick.index == 3) self.remove();
        });
        return scene;
    };
    const Outcome outcome = runWith(fleeting, {"--trace", "spark", "--seconds", "1"});
    EXPECT_TRUE(failsWith(outcome, {"\"spark\"", "tick 3"}));
    EXPECT_EQ(rowsOf(outcome.out).size(), 3);
}

TEST_F(Trace, AFullDiskIsAnError) {
    const Words line{"sh", "-c", R"("$0" --trace ball --seconds 0.1 >/dev/full)", tennisCourtProgram};
    EXPECT_TRUE(failsWith(execute(line), {"standard output", "No space left"}));
}

} // namespace
} // namespace deuce::test
