#include "scene.hpp"

#include <deuce/diagrams.hpp>

#include <gtest/gtest.h>

#include <fstream>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

TEST(Orbits, TheEarthTakesTenSecondsToGoRound) {
    Scene scene = orbits();
    scene.advance(10s);
    EXPECT_LT(glm::distance(scene.get("Earth").position(), glm::vec3(0, 0, -1)), 1e-3);
}

TEST(Orbits, ThePlottedTotalEnergyStaysLevel) {
    Scene scene = orbits();
    scene.advance(20s);
    const std::string path = testing::TempDir() + "orbits_energy.csv";
    scene.get("energy").as<Plot>().saveCsv(path);
    std::ifstream file(path);
    std::string row;
    std::getline(file, row);
    EXPECT_EQ(row, "time,kinetic (MJ/kg),potential (MJ/kg),total (MJ/kg)");
    int rows = 0;
    // Minus the potential at the start, times 1 - 0.55² / 2. The Earth's pull changes it a little.
    for (; std::getline(file, row); ++rows) ASSERT_NEAR(std::stod(row.substr(row.rfind(',') + 1)), -282.2, 0.2);
    EXPECT_EQ(rows, 1200);
    file.close();
    std::filesystem::remove(path);
}

TEST(Orbits, AboveEscapeSpeedTheCometLeavesUntilItIsLaunchedAgain) {
    Scene scene = orbits();
    scene.setSliderValue("launch speed", 1.5);
    scene.advance(200s);
    EXPECT_GT(glm::length(scene.get("Comet").position()), 30);
    scene.pressButton("Launch again");
    EXPECT_EQ(scene.get("Comet").position(), glm::vec3(-2.6, 0, 0.6));
}

} // namespace
