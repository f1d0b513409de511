#pragma once

#include <deuce/core.hpp>

/// Sandy3D's tutorial 14: Space throws the ball, and it rebounds from the poster.
deuce::Scene posterThrow();
