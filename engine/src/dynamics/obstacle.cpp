#include "dynamics/obstacle.hpp"

#include "dynamics/rotation.hpp"

namespace deuce::detail::physics {

Aabb Obstacle::bounds(double span) const {
    const Vec half = (surface->bounds.max - surface->bounds.min) / 2.0;
    const Vec middle = centre + axes * surface->bounds.centre();
    const Vec reach = abs(axes[0]) * half.x + abs(axes[1]) * half.y + abs(axes[2]) * half.z;
    const double swing = std::min(length(spin) * span, 2.0) * surface->turningRadius;
    return Aabb::around(middle, reach).joined(Aabb::around(middle + velocity * span, reach)).grown(swing);
}

Aabb Obstacle::localBounds(const Arc& arc, double from, double to) const {
    const double middle = (from + to) / 2;
    const glm::dmat3 turned = frameAt(middle).axes;
    const std::array<Vec, 3> hull = arc.controlPoints(from, to);
    const std::array<double, 3> times{from, middle, to};
    Aabb box;
    double arm = 0;
    for (std::size_t point = 0; point < hull.size(); ++point) {
        const Vec local = (hull[point] - centreAt(times[point])) * turned;
        box = box.joined({local, local});
        arm = std::max(arm, length(local));
    }
    return box.grown(2 * arc.hullError(to - from) + arm * length(spin) * (to - middle));
}

double Obstacle::slop(double radius) const {
    const double extent = maxOf(glm::max(abs(surface->bounds.min), abs(surface->bounds.max)));
    const double rounded = 2 * std::numeric_limits<float>::epsilon() * (maxOf(abs(centre)) + extent);
    return std::clamp(rounded, minHop * radius, maxSlop * radius);
}

glm::dmat3 Obstacle::turnedAxes(double time) const { return glm::mat3_cast(rotationBy(spin * (time - since))) * axes; }

ClosestPoint Obstacle::closestOn(const Patch& patch, const Vec& point, double time) const {
    const Frame frame = frameAt(time);
    const Vec local = frame.toLocal(point);
    if (!patch.isPlane()) return frame.toWorld(surface->closestOn(patch.part, patch.feature, local));
    return frame.toWorld({patch.planeNormal, dot(local, patch.planeNormal) - patch.planeOffset, patch.feature});
}

Vec Obstacle::normalRate(const Patch& patch, const ClosestPoint& closest, const State& state, double time,
                         bool shaded) const {
    const Vec carried = cross(spin, closest.normal);
    if (!shaded && isFlat(patch)) return carried;
    const Frame frame = frameAt(time);
    const ClosestPoint local{closest.normal * frame.axes, closest.distance, closest.feature};
    const Vec point = frame.toLocal(state.position);
    const Vec travel = (state.velocity - velocityAt(state.position, time)) * frame.axes;
    return carried + frame.axes * (shaded ? surface->shadedNormalRate(patch.part, local, point, travel)
                                          : surface->normalRate(patch.part, local, point, travel));
}

ClosestPoint Obstacle::closestOverall(const Vec& point, double reach, double time, std::vector<Id>& parts) const {
    const bool inside = surface->encloses(frameAt(time).toLocal(point));
    ClosestPoint best{.distance = never};
    const auto keepBest = [&](Id, const ClosestPoint& closest) {
        if (closest.distance < best.distance) best = closest;
    };
    forEachPartNear(point, reach, time, parts, keepBest);
    if (!inside) return best.distance < never ? best : ClosestPoint{.distance = reach};
    while (best.distance == never && reach < never) forEachPartNear(point, reach *= 4, time, parts, keepBest);
    return {-best.normal, -best.distance, best.feature};
}

} // namespace deuce::detail::physics
