#pragma once

#include <deuce/core.hpp>

/// A flag over the sea, both moved by shaders. Save flag.glsl or sea.glsl while it runs to see your change.
deuce::Scene shaderToy();
