#pragma once

#include <deuce/core.hpp>

/// A Flash tutorial's ball, whose speed follows the clock. One unit is a pixel of the stage, and y is up.
deuce::Scene gravityTimer();
