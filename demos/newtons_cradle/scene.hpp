#pragma once

#include <deuce/core.hpp>

/// Steel balls in a row between two stops. Space starts again with one more ball in motion.
deuce::Scene newtonsCradle();
