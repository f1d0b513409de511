#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// The bounce of Sandy3D's tennis-court tutorial, quirks included: it dips into the floor, and freezes just above it.
/// Its constants are per tick, so the tick rate sets its speed. For a true bounce, use Bounce.
struct StepBounce {
    double gravity = -0.5;  ///< Added to the velocity on each tick in the air.
    double friction = 0.98; ///< Multiplies the velocity on each tick in the air.
    double bounce = -0.7;   ///< Multiplies the velocity below the floor.
    double floor = 20;      ///< The node's y at rest.
    double velocity = 0;    ///< Upward, in units per tick.
    bool active = true;     ///< False while it rests. It stops by itself, when slow and near the floor.

    /// Starts it from the node's current position, at `upward` units per tick.
    void launch(double upward);
    /// Refuses constants that are not finite.
    void onAttach(Node node) const;
    /// Moves the node along y by one tick.
    void update(Node node, const Tick& tick);
};

} // namespace deuce
