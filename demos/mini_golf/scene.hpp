#pragma once

#include <deuce/core.hpp>

/// One hole on a round green with a banked rim. Drag back from anywhere, and release to putt.
deuce::Scene miniGolf();
