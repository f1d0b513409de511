/// \file
/// The behaviours that come with the engine.
#pragma once

#include <deuce/behaviours/step_bounce.hpp>
