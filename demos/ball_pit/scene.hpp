#pragma once

#include <deuce/core.hpp>

/// Three thousand balls poured into a bin. Space tosses them all.
deuce::Scene ballPit();
