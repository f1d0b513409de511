#pragma once

#include <deuce/core.hpp>

/// A ball drops on to a court. Space tosses it again.
deuce::Scene myDemoScene();
