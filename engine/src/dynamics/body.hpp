#pragma once

#include "dynamics/maths.hpp"

namespace deuce::detail::physics {

/// What a ball is made of. See Bounce.
struct Body {
    double radius = 1;
    double mass = 1;
    double inertia = 0.4;
    double restitution = 0;
    double friction = 0;
    double rollingResistance = 0;
    double drag = 0;
    double lift = 0;

    bool operator==(const Body&) const = default;
};

/// A ball at one instant.
struct State {
    Vec position{0};
    Vec velocity{0};
    Vec spin{0};
};

/// How fast a ball's velocity and spin change.
struct Rates {
    Vec acceleration{0};
    Vec spinRate{0};
};

/// In radii. A lower hop is no hop, and a narrower gap is a touch. It ends the endless series of ever smaller bounces.
inline constexpr double minHop = 1e-6;
/// In radii: the most that a surface is taken to be out of place through rounding. It is too little to see.
inline constexpr double maxSlop = 1e-3;

/// The speed that makes the lowest hop, for a ball pressed to a surface by `load` for each unit of its mass.
inline double hopSpeed(double radius, double load) { return std::sqrt(2 * std::max(load, 0.0) * minHop * radius); }

/// A length that is far below anything that matters to this ball, yet above its rounding errors.
inline double skinOf(double radius, const Vec& position, const Vec& velocity) {
    return 1e-10 * radius + 1e-14 * (maxOf(abs(position)) + maxOf(abs(velocity)));
}

/// A speed that is typical of this ball under `force`, for tolerances that hold in any unit.
inline double typicalSpeed(double radius, const State& state, const Vec& force) {
    return length(state.velocity) + radius * length(state.spin) + std::sqrt(length(force) * radius);
}

} // namespace deuce::detail::physics
