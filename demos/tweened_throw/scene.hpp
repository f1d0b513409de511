#pragma once

#include <deuce/core.hpp>

/// Sandy3D's tutorial 13: Space throws the ball at the poster, and it rolls back.
deuce::Scene tweenedThrow();
