#pragma once

#include <deuce/core.hpp>

/// A galaxy of 100,000 tennis balls. Each is an ordinary node with a behaviour of its own.
deuce::Scene swarm();
