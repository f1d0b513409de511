#pragma once

#include <deuce/core.hpp>

/// A planet and a comet round a sun, under Newton's gravitation, with their velocities and their energy.
deuce::Scene orbits();
