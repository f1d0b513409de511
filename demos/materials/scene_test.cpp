#include "scene.hpp"

#include <gtest/gtest.h>

using namespace deuce;

namespace {

TEST(Materials, TheSliderRoughensTheGoldAndTheGlassAlone) {
    Scene scene = materials();
    scene.setSliderValue("roughness", 0.7);
    const auto materialOf = [&](const char* name) { return scene.get(name).as<Sphere>().material(); };
    EXPECT_EQ(materialOf("gold").roughness, 0.7);
    EXPECT_EQ(materialOf("glass").roughness, 0.7);
    EXPECT_EQ(materialOf("glass").transmission, 1);
    EXPECT_EQ(materialOf("felt").roughness, 1);
}

} // namespace
