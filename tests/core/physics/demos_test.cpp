#include "ball_pit/scene.hpp"
#include "marble_run/scene.hpp"
#include "newtons_cradle/scene.hpp"
#include "pendulums/scene.hpp"
#include "rig.hpp"
#include "tennis_serve/scene.hpp"

namespace deuce::test {

using namespace std::chrono_literals;

TEST(BallDemos, EveryServeClearsTheNetAndLandsInTheBox) {
    for (const Key key : {Key::F, Key::T, Key::S}) {
        Scene scene = tennisServe();
        scene.post(KeyDown{key});
        scene.advance(1.0s / 60);
        const auto ball = scene.get("ball").behaviour<Bounce>().value();
        const glm::dvec3 aim = ball.velocity();
        std::vector<Impact> impacts;
        record(ball, impacts);
        scene.advance(1s);

        ASSERT_FALSE(impacts.empty());
        const glm::dvec3 mark = impacts.front().point;
        EXPECT_EQ(impacts.front().other.name(), "court");
        EXPECT_TRUE(mark.x > 0 && mark.x < 6.4 && mark.z > 0 && mark.z < 4.115) << mark.x << ", " << mark.z;
        const double curve = mark.z - (-0.7 + aim.z / aim.x * (mark.x + 11.9));
        EXPECT_EQ(curve > 1, key == Key::S);
    }
}

TEST(BallDemos, AsManyBallsLeaveTheCradleAsStrikeIt) {
    Scene scene = newtonsCradle();
    const auto swings = [&](const char* name) { return scene.get(name).behaviour<Bounce>()->velocity().x > 0.1; };
    scene.advance(0.9s);
    EXPECT_EQ(glm::bvec3(swings("ball"), swings("fourth"), swings("last")), glm::bvec3(false, false, true));
    scene.post(KeyDown{Key::Space});
    scene.advance(0.9s);
    EXPECT_EQ(glm::bvec3(swings("third"), swings("fourth"), swings("last")), glm::bvec3(false, true, true));
}

TEST(BallDemos, ThePendulumWaveIsBackInLineAfterAMinute) {
    Scene scene = pendulums();
    std::vector<std::pair<Node, glm::vec3>> starts;
    for (const Node node : scene.get("wave").children()) starts.emplace_back(node, node.position());
    scene.advance(30s);
    EXPECT_GT(distance(starts.back().first.position() + starts[starts.size() - 3].first.position(),
                       starts.back().second + starts[starts.size() - 3].second),
              0.5F);
    scene.advance(30s);
    for (const auto& [node, start] : starts) EXPECT_TRUE(near(node.position(), start, 1e-3));
}

TEST(BallDemos, EveryMarbleRunsTheLoopAndEndsInTheDish) {
    Scene scene = marbleRun();
    scene.advance(0.1s);
    const Node first = scene.get("marbles").children().front();
    bool upsideDown = false;
    while (scene.time() < 29s) {
        scene.advance(1.0s / 60);
        upsideDown = upsideDown || distance(first.position(), {-0.1, 1.2, -0.2}) < 0.1;
    }
    EXPECT_TRUE(upsideDown);
    const std::vector<Node> marbles = scene.get("marbles").children();
    for (std::size_t place = 0; place < 15; ++place)
        EXPECT_LT(distance(marbles[place].position(), {2.35, 0.1, 0.25}), 0.6) << place;
}

TEST(BallDemos, ThePitFillsFromAbove) {
    Scene scene = ballPit();
    scene.advance(2s);
    const std::vector<Node> balls = scene.get("balls").children();
    EXPECT_EQ(balls.size(), 600U);
    for (const Node ball : balls) ASSERT_GT(ball.position().y, 0.099);
    EXPECT_LT(balls.front().position().y, 2);
}

} // namespace deuce::test
