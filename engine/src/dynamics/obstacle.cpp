#include "dynamics/obstacle.hpp"

#include "dynamics/body.hpp"

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail::physics {
namespace {

int sidesOf(Feature feature) { return std::abs(feature.x) + std::abs(feature.y) + std::abs(feature.z); }

/// Away from a cylinder's axis.
Vec outward(const Vec& local) { return local.x == 0 && local.z == 0 ? Vec(1, 0, 0) : unit({local.x, 0, local.z}); }

} // namespace

bool Obstacle::isFlat(Feature feature) const { return sidesOf(feature) == 1 && !(cylinder && feature.x != 0); }

Aabb Obstacle::bounds(double span) const {
    const Vec reach = abs(axes[0]) * half.x + abs(axes[1]) * half.y + abs(axes[2]) * half.z + rounding;
    const double swing = std::min(length(spin) * span, 2.0) * length(half);
    return Aabb::around(centre, reach).joined(Aabb::around(centre + velocity * span, reach)).grown(swing);
}

double Obstacle::slop(double radius) const {
    const double rounded = 2 * std::numeric_limits<float>::epsilon() * (maxOf(abs(centre)) + maxOf(half));
    return std::clamp(rounded, minHop * radius, 1e-3 * radius);
}

glm::dmat3 Obstacle::axesAt(double time) const {
    if (!turns()) return axes;
    return glm::mat3_cast(glm::angleAxis(length(spin) * (time - since), unit(spin))) * axes;
}

/// A cylinder is a rectangle in the plane through its axis and the point.
Vec Obstacle::profile(const Vec& local) const {
    return cylinder ? Vec(std::sqrt(squared(local.x) + squared(local.z)), local.y, 0) : local;
}

Feature Obstacle::featureAt(const Vec& local) const {
    const Vec point = profile(local);
    const Vec beyond = abs(point) - half;
    Feature feature(0);
    int shallowest = 1;
    for (int axis = 0; axis < (cylinder ? 2 : 3); ++axis) {
        if (beyond[axis] > 0 || half[axis] == 0) feature[axis] = point[axis] < 0 ? -1 : 1;
        if (beyond[axis] > beyond[shallowest]) shallowest = axis;
    }
    if (feature == Feature(0)) feature[shallowest] = point[shallowest] < 0 ? -1 : 1;
    return feature;
}

ClosestPoint Obstacle::measure(Feature feature, const Vec& local, const glm::dmat3& turned) const {
    const Vec side(feature);
    const Vec offset = abs(side) * profile(local) - side * half;
    Vec normal = side;
    double distance = dot(offset, side);
    if (sidesOf(feature) > 1) {
        distance = length(offset);
        normal = distance > 0 ? offset / distance : unit(side);
    }
    if (cylinder) normal = normal.x * outward(local) + Vec(0, normal.y, 0);
    return {turned * normal, distance - rounding, feature};
}

ClosestPoint Obstacle::closest(const Vec& point, double time) const {
    const glm::dmat3 turned = axesAt(time);
    const Vec local = (point - centreAt(time)) * turned;
    return measure(featureAt(local), local, turned);
}

ClosestPoint Obstacle::closestOn(Feature feature, const Vec& point, double time) const {
    const glm::dmat3 turned = axesAt(time);
    return measure(feature, (point - centreAt(time)) * turned, turned);
}

bool Obstacle::faces(Feature feature, const Vec& point, double time, double margin) const {
    const Vec local = profile((point - centreAt(time)) * axesAt(time));
    for (int axis = 0; axis < 3; ++axis) {
        if (half[axis] == 0) continue;
        const double astray =
            feature[axis] == 0 ? std::abs(local[axis]) - half[axis] : half[axis] - feature[axis] * local[axis];
        if (astray > margin) return false;
    }
    return true;
}

Vec Obstacle::normalRate(const ClosestPoint& closest, const Vec& point, const Vec& pointVelocity, double time) const {
    const Vec carried = cross(spin, closest.normal);
    if (isFlat(closest.feature)) return carried;
    const glm::dmat3 turned = axesAt(time);
    const Vec travel = (pointVelocity - velocityAt(point, time)) * turned;
    Vec offsetRate = abs(Vec(closest.feature)) * travel;
    if (cylinder) {
        const Vec local = (point - centreAt(time)) * turned;
        const Vec level(travel.x, 0, travel.z);
        offsetRate = level - half.x / profile(local).x * tangential(level, outward(local)) + Vec(0, offsetRate.y, 0);
    }
    return carried + tangential(turned * offsetRate, closest.normal) / (closest.distance + rounding);
}

} // namespace deuce::detail::physics
