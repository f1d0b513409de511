#include "ball_pit/scene.hpp"
#include "newtons_cradle/scene.hpp"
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
    const auto speedOf = [&](const char* name) { return scene.get(name).behaviour<Bounce>()->velocity().x; };
    scene.advance(0.7s);
    EXPECT_EQ(glm::dvec3(speedOf("ball"), speedOf("fourth"), speedOf("last")), glm::dvec3(0, 0, 3));
    scene.post(KeyDown{Key::Space});
    scene.advance(0.7s);
    EXPECT_EQ(glm::dvec3(speedOf("third"), speedOf("fourth"), speedOf("last")), glm::dvec3(0, 3, 3));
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
