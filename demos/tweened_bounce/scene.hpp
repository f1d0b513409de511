#pragma once

#include <deuce/core.hpp>

/// Sandy3D's tutorial 11: Space bounces the ball along a fading cosine.
deuce::Scene tweenedBounce();
