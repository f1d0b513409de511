#pragma once

#include "dynamics/maths.hpp"

#include <memory>
#include <vector>

namespace deuce::detail::physics {

/// A face, edge or corner of one part of a surface. Each kind of surface gives the numbers its own meaning.
using Feature = glm::vec<3, std::int8_t>;

/// Where a point is in relation to a surface.
struct ClosestPoint {
    Vec normal{0};       ///< From the surface to the point.
    double distance = 0; ///< Negative inside a convex solid, and behind a feature that was extended.
    Feature feature{0};
};

/// How a surface wraps round a point. The distance to it falls by `strength` for each unit that the point moves away
/// from an axis or a centre.
struct Concavity {
    double strength = 0; ///< 0 where the surface is convex.
    Vec offset{0};       ///< From that axis or centre to the point.
    bool axial = false;  ///< Whether it is the y axis.
};

/// How a feature is joined to its neighbours. A ball crosses the bends within one region as if they were not there.
struct Smoothing {
    Id region = noId;
    bool smooth = false;   ///< The feature is a face, or lies between faces of its region.
    bool curved = false;   ///< The region has bends.
    bool interior = false; ///< No sharp edge or border touches the part.
    double minCosine = 1;  ///< Of the sharpest bend that counts as smooth.
};

/// The shape of an obstacle in its own space. It is made of parts, such as triangles, each of which is convex apart
/// from its Concavity. A surface never changes, so threads may share it.
class Surface {
public:
    Surface() = default;
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    virtual ~Surface() = default;

    Aabb bounds;
    double turningRadius = 0; ///< No point of the surface moves faster than this times the rate of turning.
    bool convex = false;      ///< It is one convex solid, with signed distances.

    /// Adds the parts that may be within `reach` of `box`. Returns false, and stops, once `parts` exceeds `limit`.
    virtual bool findParts(const Aabb& /*box*/, double /*reach*/, std::size_t /*limit*/, std::vector<Id>& parts) const {
        parts.push_back(0);
        return true;
    }
    [[nodiscard]] virtual ClosestPoint closest(Id part, const Vec& point) const = 0;
    /// As if `feature` went on for ever, which keeps a step of the integrator smooth.
    [[nodiscard]] virtual ClosestPoint closestOn(Id part, Feature feature, const Vec& point) const = 0;
    /// Whether `feature` is still the closest of its part, or was within `margin`.
    [[nodiscard]] virtual bool faces(Id part, Feature feature, const Vec& point, double margin) const = 0;
    [[nodiscard]] virtual bool isFlat(Id part, Feature feature) const = 0;
    /// How fast the normal changes for a point that moves at `velocity`.
    [[nodiscard]] virtual Vec normalRate(Id part, const ClosestPoint& closest, const Vec& point,
                                         const Vec& velocity) const = 0;

    [[nodiscard]] virtual Concavity concavity(const ClosestPoint& /*closest*/, const Vec& /*point*/) const {
        return {};
    }
    /// Whether the point is inside a solid that is not `convex`.
    [[nodiscard]] virtual bool encloses(const Vec& /*point*/) const { return false; }
    /// An upper bound on the dot product of `direction` with the points of a part.
    [[nodiscard]] virtual double support(Id /*part*/, const Vec& /*direction*/) const { return never; }

    [[nodiscard]] virtual Smoothing smoothing(Id /*part*/, Feature /*feature*/) const { return {}; }
    /// False for an edge or a corner between two faces.
    [[nodiscard]] virtual bool isFace(Feature /*feature*/) const { return true; }
    /// As closestOn, for the side of the part's face that the point is on.
    [[nodiscard]] virtual ClosestPoint closestOnFace(Id part, const Vec& point) const { return closest(part, point); }
    /// For two parts of one region: whether they meet at a sharp edge all the same.
    [[nodiscard]] virtual bool creased(Id /*first*/, Id /*second*/) const { return false; }
    /// As normalRate, for the normal that the surface is shaded with.
    [[nodiscard]] virtual Vec shadedNormalRate(Id part, const ClosestPoint& closest, const Vec& point,
                                               const Vec& velocity) const {
        return normalRate(part, closest, point, velocity);
    }
};

using SharedSurface = std::shared_ptr<const Surface>;

/// The unit vector away from the y axis; +x on the axis itself.
inline Vec awayFromAxis(const Vec& point) {
    return point.x == 0 && point.z == 0 ? Vec(1, 0, 0) : unit({point.x, 0, point.z});
}

/// The curvature of the path of a point at `distance` from a curve. A hollow tighter than twice that is treated as
/// twice that, as the point cannot follow it.
inline double offsetCurvature(double curvature, double distance) {
    return curvature / std::max(1 + curvature * distance, 0.5);
}

inline double distanceFromAxis(const Vec& point) { return std::sqrt(squared(point.x) + squared(point.z)); }

} // namespace deuce::detail::physics
