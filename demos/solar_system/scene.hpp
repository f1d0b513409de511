#pragma once

#include <deuce/core.hpp>

/// Planets and a moon in nested groups, lit by the Sun. Sizes, distances and years are not to scale.
deuce::Scene solarSystem();
