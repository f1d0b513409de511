#pragma once

#include "dynamics/maths.hpp"

#include <memory>
#include <optional>

namespace deuce::detail::physics {

/// A massless joint between the centres of two balls, either of which may be held.
class Link {
public:
    /// How a solver must hold the distance, where a force cannot.
    struct Constraint {
        bool pullsOnly = false;
        double compliance = 0; ///< The speed of stretching that a unit of impulse allows; 0 if it is rigid.
        double errorGain = 0;  ///< If it is not rigid: how fast it shortens for each unit of stretch.
    };

    explicit Link(double length) : length(length) {}
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    double length;
    Id first = noId;
    Id second = noId;

    /// Empty if the link is a force. `step` is 0 for the exact integrator. `invMass` is the sum for the two ends.
    [[nodiscard]] virtual std::optional<Constraint> constraint(double step, double invMass) const = 0;
    /// Of a link that is a force.
    [[nodiscard]] virtual double tension(double /*distance*/, double /*rate*/) const { return 0; }
};

std::unique_ptr<Link> makeRod(double length);
std::unique_ptr<Link> makeRope(double length);
std::unique_ptr<Link> makeSpring(double length, double stiffness, double damping);

} // namespace deuce::detail::physics
