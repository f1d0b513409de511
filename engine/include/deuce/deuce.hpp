/// \file
/// The whole engine: scenes, and the means to show and record them. Link `deuce::deuce`.
#pragma once

#include <deuce/app/offscreen.hpp>
#include <deuce/app/run.hpp>
#include <deuce/app/window.hpp>
#include <deuce/core.hpp>

/// Everything that the engine offers.
namespace deuce {}
