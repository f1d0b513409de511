#pragma once

#include <deuce/core.hpp>

/// A pendulum wave, which comes back into line every minute, beside a double pendulum, which never repeats.
deuce::Scene pendulums();
