#include "scene.hpp"

#include <deuce/diagrams.hpp>

#include <gtest/gtest.h>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

TEST(GaltonBoard, TheBinsFollowTheBinomialDistribution) {
    Scene scene = galtonBoard();
    scene.setSliderValue("balls a second", 120);
    scene.advance(15s);
    scene.setSliderValue("balls a second", 0);
    scene.advance(10s);
    const Histogram bins = scene.get("bins").as<Histogram>();
    ASSERT_EQ(bins.total(), 1800);
    const std::vector<double> ways{1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1};
    for (std::size_t bin = 0; bin < ways.size(); ++bin) {
        EXPECT_NEAR(static_cast<double>(bins.counts().at(bin)) / 1800, ways[bin] / 1024, 0.035) << bin;
    }
    scene.pressButton("Clear");
    EXPECT_EQ(bins.total(), 0);
}

} // namespace
