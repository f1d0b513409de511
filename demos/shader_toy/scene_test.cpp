#include "scene.hpp"

#include <deuce/shader.hpp>

#include <gtest/gtest.h>

using namespace deuce;
using namespace std::chrono_literals;

namespace {

TEST(ShaderToy, StepsWithNoGlAndTheSliderSetsTheWind) {
    Scene scene = shaderToy();
    scene.setSliderValue("wind", 0.2);
    scene.advance(1s);
    EXPECT_EQ(scene.get("sea").as<Plane3D>().material().shader, loadShader("sea.glsl").with("wind", 0.2));
}

} // namespace
