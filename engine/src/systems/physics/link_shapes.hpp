#pragma once

#include "dynamics/maths.hpp"
#include "scene/node_access.hpp"

#include <array>

namespace deuce::detail::physics {

/// A Spring, a Rod or a Rope, once its length is known.
struct LinkFields {
    enum class Kind : std::uint8_t { Spring, Rod, Rope };

    Kind kind = Kind::Spring;
    std::array<Node, 2> ends{}; ///< The node that it was attached to, and the other.
    double length = 0;
    double stiffness = 0;
    double damping = 0;
};

/// The coil, rod or string that shows a link. It is a node with no parent, so no walk of the tree meets it.
class LinkShape {
public:
    /// Shows nothing.
    LinkShape() = default;
    /// Its thickness is in proportion to `ballRadius`.
    LinkShape(SceneState& scene, const LinkFields& link, double ballRadius);

    /// Stretches it between the link's ends, with their motion through the latest tick. A slack string sags along
    /// `gravity`.
    void pose(const LinkFields& link, const Vec& gravity) const;
    void remove() const;

private:
    [[nodiscard]] Pose poseBetween(const Vec& top, const Vec& bottom, const LinkFields& link, const Vec& gravity) const;

    Node node;
    double radius = 0;
    double proportion = 1; // The length of its geometry, whose width suits a ball of radius 1.
};

} // namespace deuce::detail::physics
