#include "support/expect.hpp"
#include "tennis_court/scene.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

TEST(TennisCourt, TheBallRestsUntilItIsThrown) {
    Scene scene = tennisCourt();
    scene.advance(1s);
    EXPECT_EQ(scene.get("ball").position(), glm::vec3(0, 20, 0));
}

TEST(TennisCourt, TheThrowFollowsTheTraceAndFreezesAtTick124) {
    Scene scene = tennisCourt();
    std::ifstream trace(DEUCE_TEST_DATA "/traces/tennis.csv");
    std::string row;
    std::getline(trace, row);
    std::getline(trace, row);
    scene.post(KeyDown{Key::Control});
    int tick = 0;
    while (std::getline(trace, row)) {
        scene.advance(1.0s / 60);
        ++tick;
        ASSERT_NEAR(scene.get("ball").position().y, std::stod(row.substr(row.find(',') + 1)), 1e-3) << tick;
        ASSERT_EQ(scene.get("ball").behaviour<StepBounce>().value()->active, tick < 124) << tick;
    }
    EXPECT_EQ(tick, 600);
}

TEST(TennisCourt, EveryReferencePointProjectsToItsPixelBeforeAndAfterTenPageUps) {
    Scene scene = tennisCourt();
    const auto reference = nlohmann::json::parse(std::ifstream(DEUCE_TEST_DATA "/tennis-court-pixels.json"));
    ASSERT_EQ(reference["views"].size(), 2);
    for (const auto& view : reference["views"]) {
        for (const auto& point : view["points"]) {
            const std::array<float, 3> world = point["world"];
            const std::array<float, 2> pixel = point["pixel"];
            const glm::vec2 projected = scene.camera().project({world[0], world[1], world[2]}, {600, 300}).value();
            EXPECT_TRUE(near({projected, 0}, {pixel[0], pixel[1], 0}, 0.05)) << point["name"];
        }
        for (int press = 0; press < 10; ++press) {
            scene.post(KeyDown{Key::PageUp});
            scene.post(KeyUp{Key::PageUp});
        }
        scene.advance(0.1s);
    }
}

} // namespace
} // namespace deuce::test
