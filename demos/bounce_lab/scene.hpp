#pragma once

#include <deuce/core.hpp>

/// One ball, thrown again and again, with sliders for restitution, gravity and spin and plots of height and energy.
deuce::Scene bounceLab();
