#pragma once

#include <deuce/core.hpp>

/// Marbles that roll down a spiral, round a loop and through a funnel, and then start again.
deuce::Scene marbleRun();
