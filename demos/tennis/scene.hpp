#pragma once

#include <deuce/core.hpp>

/// A rally on the tutorial's court, against the computer. The racket follows the mouse.
deuce::Scene tennis();
