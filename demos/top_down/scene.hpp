#pragma once

#include <deuce/core.hpp>

/// A sprite tutorial's ball, seen from straight above: its size shows its height.
deuce::Scene topDown();
