#include "scene.hpp"

#include <gtest/gtest.h>

using namespace deuce;
using namespace std::chrono_literals;

TEST(MyDemo, TheBallComesToRestOnTheFloor) {
    Scene scene = myDemoScene();
    scene.advance(10s);
    EXPECT_NEAR(scene.get("ball").position().y, 0.2, 1e-6);
}

TEST(MyDemo, SpaceTossesTheBall) {
    Scene scene = myDemoScene();
    scene.advance(10s);
    scene.post(KeyDown{Key::Space});
    scene.advance(0.5s);
    EXPECT_GT(scene.get("ball").position().y, 1);
}
