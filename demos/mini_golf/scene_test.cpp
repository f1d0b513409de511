#include "scene.hpp"

#include <deuce/replay.hpp>
#include <deuce/sound.hpp>

#include <gtest/gtest.h>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

/// Drags the mouse back by `pull`, from the middle of the green, and releases it.
void putt(Scene& scene, glm::vec3 pull) {
    const Size view{1280, 720};
    const glm::vec3 start(0, 0.06, 0);
    const glm::vec2 end = scene.camera().project(start - pull, view).value();
    scene.post(MouseDown{scene.camera().project(start, view).value(), view});
    scene.post(MouseMove{end, view});
    scene.post(MouseUp{end, view});
    scene.advance(0.1s);
}

std::string cardOf(const Scene& scene) { return scene.get("card").as<Text>().text(); }

TEST(MiniGolf, AStrokeCountsOnlyWhileTheBallRests) {
    Scene scene = miniGolf();
    scene.advance(1s);
    putt(scene, {0.5, 0, 0});
    putt(scene, {0.5, 0, 0});
    EXPECT_EQ(cardOf(scene), "Strokes: 1");
    EXPECT_EQ(Sound::load("click.wav").timesPlayed(scene).size(), 1);
}

TEST(MiniGolf, TheHardestPuttInAnyDirectionStaysOnTheCourseAndStops) {
    for (int degrees = 0; degrees < 360; degrees += 10) {
        Scene scene = miniGolf();
        scene.advance(1s);
        putt(scene, glm::angleAxis(glm::radians(static_cast<float>(degrees)), glm::vec3(0, 1, 0)) * glm::vec3(2, 0, 0));
        scene.advance(12s);
        EXPECT_LT(glm::length(scene.get("ball").position()), 2.6) << degrees;
        EXPECT_TRUE(scene.get("ball").behaviour<Bounce>()->atRest()) << degrees;
    }
}

TEST(MiniGolf, TwoRecordedPuttsHoleOutAndRingOnce) {
    Scene scene = replay(miniGolf, "two_putts.replay");
    EXPECT_EQ(cardOf(scene), "Holed in 2!");
    scene.advance(3s);
    EXPECT_EQ(Sound::load("chime.wav").timesPlayed(scene).size(), 1);
    EXPECT_NEAR(scene.get("ball").position().z, -1.7, 1e-6);
}

} // namespace
