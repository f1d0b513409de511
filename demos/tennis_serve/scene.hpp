#pragma once

#include <deuce/core.hpp>

/// A regulation court in metres. F, T and S serve flat, with topspin and with slice; left alone, it plays all three.
deuce::Scene tennisServe();
