#pragma once

#include <deuce/core.hpp>

/// Metal, glass, felt and lacquered balls on a wooden table. A slider roughens the gold and the glass.
deuce::Scene materials();
