#pragma once

#include <deuce/core.hpp>

/// Five steel balls, each on two strings. Drag one aside, or press Space to start again with one more raised.
deuce::Scene newtonsCradle();
