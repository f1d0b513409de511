#pragma once

#include <string>

namespace deuce::bench {

/// Plots one dropped ball under the tutorial's rule, Bullet and Bounce, against the closed form, with gnuplot.
/// Prints the worst error of each. Throws std::runtime_error if the file cannot be made.
void plotBounce(const std::string& file);

} // namespace deuce::bench
