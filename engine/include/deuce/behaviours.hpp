/// \file
/// The behaviours that come with the engine.
#pragma once

#include <deuce/behaviours/follow.hpp>
#include <deuce/behaviours/orbit.hpp>
#include <deuce/behaviours/step_bounce.hpp>
#include <deuce/behaviours/trail.hpp>
#include <deuce/behaviours/tween.hpp>
