#pragma once

#include "dynamics/maths.hpp"

namespace deuce::detail::physics {

/// The gravity and air that every ball moves through.
struct Medium {
    Vec gravity{0, -9.81, 0};
    double airDensity = 0;
    Vec wind{0};

    bool operator==(const Medium&) const = default;
};

} // namespace deuce::detail::physics
