#pragma once

#include "dynamics/arc.hpp"
#include "dynamics/surfaces/surface.hpp"

#include <glm/mat3x3.hpp>

namespace deuce::detail::physics {

/// The piece of a surface that a ball lies on: one feature of one part, or a tangent plane that stands in for it.
struct Patch {
    Id part = 0;
    Feature feature{0};
    Vec planeNormal{0}; ///< In the obstacle's own space. Zero where the feature itself is meant.
    double planeOffset = 0;

    [[nodiscard]] bool isPlane() const { return planeNormal != Vec(0); }
};

/// Where an obstacle is at one instant.
struct Frame {
    Vec origin;
    glm::dmat3 axes;

    [[nodiscard]] Vec toLocal(const Vec& point) const { return (point - origin) * axes; }
    [[nodiscard]] ClosestPoint toWorld(const ClosestPoint& local) const {
        return {axes * local.normal, local.distance, local.feature};
    }
};

/// A surface in world space, which moves and turns at constant rates through one tick. Balls never push it.
struct Obstacle {
    SharedSurface surface{}; ///< Null in a free slot, and for a shape that is scaled to nothing.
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
    [[nodiscard]] Frame frameAt(double time) const { return {centreAt(time), turns() ? turnedAxes(time) : axes}; }
    /// Of the point in space, if it were fixed to the obstacle.
    [[nodiscard]] Vec velocityAt(const Vec& point, double time) const {
        return velocity + cross(spin, point - centreAt(time));
    }
    /// Holds it from `since` for `span`.
    [[nodiscard]] Aabb bounds(double span) const;
    /// In its own space: holds the centre of a ball on `arc` between two times.
    [[nodiscard]] Aabb localBounds(const Arc& arc, double from, double to) const;
    /// How far its surface may be from where it was meant to be, as nodes are posed in floats, for a ball of `radius`.
    [[nodiscard]] double slop(double radius) const;

    // As those of Surface, in world space.

    [[nodiscard]] ClosestPoint closest(Id part, const Vec& point, double time) const {
        const Frame frame = frameAt(time);
        return frame.toWorld(surface->closest(part, frame.toLocal(point)));
    }
    [[nodiscard]] ClosestPoint closestOn(const Patch& patch, const Vec& point, double time) const;
    [[nodiscard]] bool faces(const Patch& patch, const Vec& point, double time, double margin) const {
        return patch.isPlane() || surface->faces(patch.part, patch.feature, frameAt(time).toLocal(point), margin);
    }
    [[nodiscard]] bool isFlat(const Patch& patch) const {
        return patch.isPlane() || surface->isFlat(patch.part, patch.feature);
    }
    /// With `shaded`, of the normal that the surface is shaded with.
    [[nodiscard]] Vec normalRate(const Patch& patch, const ClosestPoint& closest, const State& state, double time,
                                 bool shaded = false) const;

    /// Calls `visit(part, closest)` for each part that may be within `reach` of the point. `parts` is scratch space.
    template <class Visit>
    void forEachPartNear(const Vec& point, double reach, double time, std::vector<Id>& parts,
                         const Visit& visit) const {
        const Frame frame = frameAt(time);
        const Vec local = frame.toLocal(point);
        parts.clear();
        surface->findParts({local, local}, reach, noId, parts);
        for (const Id part : parts) {
            const ClosestPoint closest = surface->closest(part, local);
            if (closest.distance <= reach) visit(part, frame.toWorld(closest));
        }
    }
    /// The closest point of the whole surface, with a negative distance inside a solid. Beyond `reach` outside it, the
    /// distance is `reach`.
    [[nodiscard]] ClosestPoint closestOverall(const Vec& point, double reach, double time,
                                              std::vector<Id>& parts) const;

private:
    [[nodiscard]] glm::dmat3 turnedAxes(double time) const;
};

} // namespace deuce::detail::physics
