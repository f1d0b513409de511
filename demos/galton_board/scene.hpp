#pragma once

#include <deuce/core.hpp>

/// Balls fall through ten rows of pegs, and a histogram compares their bins with the binomial distribution.
deuce::Scene galtonBoard();
