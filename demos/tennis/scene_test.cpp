#include "scene.hpp"

#include <deuce/sound.hpp>

#include <gtest/gtest.h>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

/// Keeps the mouse on the ball for `seconds`, with the racket `aside` of it and nearer the middle.
void playFor(Scene& scene, int seconds, float aside) {
    const Size view{1280, 720};
    for (int tick = 0; tick < 60 * seconds; ++tick) {
        const glm::vec3 ball = scene.get("ball").position();
        const glm::vec3 racket(-225, ball.y, ball.z + (scene.get("rival").position().z > 0 ? aside : -aside));
        scene.post(MouseMove{scene.camera().project(racket, view).value(), view});
        scene.advance(1.0s / 60);
    }
}

std::string scoreOf(const Scene& scene) { return scene.get("score").as<Text>().text(); }

TEST(Tennis, CentredHitsKeepARallyGoing) {
    Scene scene = tennis();
    playFor(scene, 20, 0);
    EXPECT_EQ(scoreOf(scene), "0 : 0");
    EXPECT_GT(Sound::load("bounce.wav").timesPlayed(scene).size(), 20);
}

TEST(Tennis, AngledHitsWinPoints) {
    Scene scene = tennis();
    playFor(scene, 30, 13);
    EXPECT_FALSE(scoreOf(scene).starts_with("0"));
    EXPECT_TRUE(scoreOf(scene).ends_with(": 0"));
}

TEST(Tennis, AMissLosesThePointAndTheRivalServesAgain) {
    Scene scene = tennis();
    scene.post(MouseMove{{0, 0}, {1280, 720}});
    scene.advance(4s);
    EXPECT_EQ(scoreOf(scene), "0 : 1");
    scene.advance(3.5s);
    EXPECT_EQ(scoreOf(scene), "0 : 2");
}

} // namespace
