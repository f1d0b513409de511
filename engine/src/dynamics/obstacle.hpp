#pragma once

#include "dynamics/maths.hpp"

#include <glm/mat3x3.hpp>

namespace deuce::detail::physics {

/// A face, edge or corner: for each axis, -1 or 1 beyond that side and 0 between the two.
/// For a cylinder, x is 1 beyond the radius and z is 0.
using Feature = glm::vec<3, std::int8_t>;

/// How a point stands to an obstacle.
struct ClosestPoint {
    Vec normal{0};       ///< From the surface to the point.
    double distance = 0; ///< Negative inside.
    Feature feature{0};
};

/// A collider in world space. It is convex, which the search for impacts relies on.
/// A plane is a box with no thickness, and a sphere is a box of no size with a rounding.
struct Obstacle {
    bool solid = false; ///< False in a free slot, and for a shape that is scaled to nothing.
    bool cylinder = false;
    Vec half{0}; ///< For a cylinder: its radius, half its height and its radius.
    double rounding = 0;
    double restitution = 1;
    double friction = 1;

    Vec centre{0}; ///< At the time `since`, as `axes` are.
    glm::dmat3 axes{1};
    double since = 0;
    Vec velocity{0};
    Vec spin{0};
    double speedChange = 0; ///< How much its surface's speed changed between the last tick and this one.

    [[nodiscard]] bool turns() const { return spin != Vec(0); }
    [[nodiscard]] bool moves() const { return velocity != Vec(0) || turns(); }
    [[nodiscard]] Vec centreAt(double time) const { return centre + velocity * (time - since); }
    /// Of the point in space, if it were fixed to the obstacle.
    [[nodiscard]] Vec velocityAt(const Vec& point, double time) const {
        return velocity + cross(spin, point - centreAt(time));
    }
    [[nodiscard]] bool isFlat(Feature feature) const;
    /// Holds it from `since` for `span`.
    [[nodiscard]] Aabb bounds(double span) const;
    /// How far off true its surface may be, as nodes are posed in floats, in the eyes of a ball of `radius`.
    [[nodiscard]] double slop(double radius) const;

    [[nodiscard]] ClosestPoint closest(const Vec& point, double time) const;
    /// As if `feature` went on for ever, which keeps a step of the integrator smooth.
    [[nodiscard]] ClosestPoint closestOn(Feature feature, const Vec& point, double time) const;
    /// Whether `feature` is still the nearest, or was within `margin`.
    [[nodiscard]] bool faces(Feature feature, const Vec& point, double time, double margin) const;
    /// How fast the normal changes for a point that moves along the surface at `pointVelocity`.
    [[nodiscard]] Vec normalRate(const ClosestPoint& closest, const Vec& point, const Vec& pointVelocity,
                                 double time) const;

private:
    [[nodiscard]] glm::dmat3 axesAt(double time) const;
    [[nodiscard]] Vec profile(const Vec& local) const;
    [[nodiscard]] Feature featureAt(const Vec& local) const;
    [[nodiscard]] ClosestPoint measure(Feature feature, const Vec& local, const glm::dmat3& turned) const;
};

} // namespace deuce::detail::physics
