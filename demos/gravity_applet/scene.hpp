#pragma once

#include <deuce/core.hpp>

/// A Java applet's ball, which moves by whole pixels every 30 ms. Enter drops it again.
deuce::Scene gravityApplet();
