#include "gravity_applet/scene.hpp"
#include "gravity_timer/scene.hpp"
#include "poster_throw/scene.hpp"
#include "support/expect.hpp"
#include "top_down/scene.hpp"
#include "tweened_bounce/scene.hpp"
#include "tweened_throw/scene.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace deuce::test {
namespace {

void runTicks(Scene& scene, int ticks) { scene.advance(std::chrono::duration<double>(ticks / scene.tickRate())); }

/// The ball's position now, and after each tick.
std::vector<glm::vec3> ballPath(Scene& scene, int ticks) {
    std::vector<glm::vec3> path{scene.get("ball").position()};
    for (; ticks > 0; --ticks) {
        runTicks(scene, 1);
        path.push_back(scene.get("ball").position());
    }
    return path;
}

/// Compares `measure` of the ball with one column of a trace, at the start and after each of 600 ticks.
void expectTrace(Scene scene, const std::string& rule, int column, const std::function<double(Node)>& measure) {
    std::ifstream file(DEUCE_TEST_DATA "/traces/" + rule + ".csv");
    std::string row;
    std::getline(file, row);
    int tick = 0;
    for (; std::getline(file, row); ++tick) {
        std::istringstream cells(row);
        std::string cell;
        for (int place = 0; place <= column; ++place) std::getline(cells, cell, ',');
        ASSERT_NEAR(measure(scene.get("ball")), std::stod(cell), 1e-3) << "at tick " << tick;
        runTicks(scene, 1);
    }
    EXPECT_EQ(tick, 601);
}

double stageY(Node ball) { return -ball.position().y; }

TEST(GravityTimer, FollowsItsTrace) { expectTrace(gravityTimer(), "timer", 1, stageY); }

TEST(GravityTimer, HasOneUnitToAPixelOfItsStage) {
    const Scene scene = gravityTimer();
    EXPECT_EQ(scene.camera().project(scene.get("ball").position(), {300, 400}), glm::vec2(150, 20));
}

TEST(GravityTimer, FallsSoonerAtAHigherTickRate) {
    for (const auto& [hertz, landing] : {std::pair{12, 3.42}, {30, 2.17}, {120, 1.08}}) {
        Scene scene = gravityTimer();
        scene.setTickRate(hertz);
        const auto path = ballPath(scene, 4 * hertz);
        const auto landed = std::find(path.begin(), path.end(), glm::vec3(150, -300, 0));
        EXPECT_NEAR(static_cast<double>(landed - path.begin()) / hertz, landing, 0.005);
    }
}

TEST(TopDown, FollowsItsTraceInDepthAndScale) {
    expectTrace(topDown(), "depth", 1, [](Node ball) { return ball.position().z; });
    expectTrace(topDown(), "depth", 3, [](Node ball) { return ball.scale().x; });
}

TEST(GravityApplet, FollowsItsTraceAtOneTickEvery30Milliseconds) {
    EXPECT_DOUBLE_EQ(1 / gravityApplet().tickRate(), 0.03);
    expectTrace(gravityApplet(), "applet", 1, stageY);
}

TEST(GravityApplet, EnterDropsAFallingBallAsAtTheStart) {
    Scene scene = gravityApplet();
    const auto first = ballPath(scene, 20);
    scene.post(KeyDown{Key::Enter});
    const auto second = ballPath(scene, 20);
    EXPECT_TRUE(std::equal(first.begin() + 1, first.end(), second.begin() + 1));
}

TEST(GravityApplet, EnterWhileRisingGivesOneTickAboveTheStage) {
    Scene scene = gravityApplet();
    runTicks(scene, 30);
    scene.post(KeyDown{Key::Enter});
    runTicks(scene, 1);
    EXPECT_EQ(stageY(scene.get("ball")), -1);
}

TEST(TweenedBounce, HangsTouchesDownPeaksAndEndsWithAJump) {
    Scene scene = tweenedBounce();
    scene.setTickRate(1000);
    scene.post(KeyDown{Key::Space});
    const auto path = ballPath(scene, 7100);
    EXPECT_EQ(path[125].y, 140);
    EXPECT_LT(path[135].y, 140);
    for (const int landing : {524, 1571, 2618}) EXPECT_NEAR(path[landing].y, 20, 0.1);
    const auto lower = [](glm::vec3 a, glm::vec3 b) { return a.y < b.y; };
    EXPECT_NEAR(std::max_element(&path[524], &path[1571], lower)->y, 64.8, 0.05);
    EXPECT_NEAR(path[6999].y - path[7000].y, 4.5, 0.05);
    EXPECT_EQ(path.back(), glm::vec3(0, 20, 0));
}

TEST(TweenedThrow, ReachesThePosterInTwoSecondsAndRollsBackInTwoMore) {
    Scene scene = tweenedThrow();
    const Node ball = scene.get("ball");
    EXPECT_EQ(ballPath(scene, 10).back(), glm::vec3(200, 100, 0));
    scene.post(KeyDown{Key::Space});
    const auto path = ballPath(scene, 300);
    EXPECT_TRUE(near(path[30], {102.5, 100 - 80 * 0.6875 * 0.6875, 0}, 1e-4));
    EXPECT_TRUE(near(path[60], {5, 100 - 80 * 0.765625, 0}, 1e-4));
    EXPECT_TRUE(near(path[120], {-190, 20, 0}));
    EXPECT_TRUE(near(path[180], {5, 20, 0}));
    EXPECT_TRUE(near(path[300], {200, 20, 0}));
    // The turns on the way back undo those on the way out, which leaves the first rotateY(-90).
    EXPECT_TRUE(near(glm::vec3(ball.worldTransform()[2]), {-1, 0, 0}, 1e-4));
}

TEST(TweenedThrow, StartsAgainWhenThrownInMidFlight) {
    Scene scene = tweenedThrow();
    scene.post(KeyDown{Key::Space});
    const glm::vec3 first = ballPath(scene, 50).back();
    scene.post(KeyDown{Key::Space});
    EXPECT_EQ(ballPath(scene, 50).back(), first);
}

TEST(PosterThrow, ReboundsAtTick74AndTremblesForEver) {
    Scene scene = posterThrow();
    EXPECT_EQ(ballPath(scene, 10).back(), glm::vec3(200, 100, 0));
    scene.post(KeyDown{Key::Space});
    const auto path = ballPath(scene, 1200);
    EXPECT_NEAR(path[12].y, 8.959, 1e-3);
    EXPECT_NEAR(path[74].x, -180.118, 1e-3);
    EXPECT_GT(path[75].x, path[74].x);
    EXPECT_NEAR(path.back().x, -101.63, 0.01);
    EXPECT_NE(path[1199].y, path[1200].y);
    EXPECT_EQ(path[1196].y, path[1200].y);
}

} // namespace
} // namespace deuce::test
