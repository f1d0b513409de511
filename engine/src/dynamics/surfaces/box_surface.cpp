#include "dynamics/surfaces/surfaces.hpp"

namespace deuce::detail::physics {
namespace {

int sidesOf(Feature feature) { return std::abs(feature.x) + std::abs(feature.y) + std::abs(feature.z); }

/// A box, or a cylinder, which is a rectangle in the plane through its axis and a point.
/// A feature has, for each axis, -1 or 1 beyond that side and 0 between the two. For a cylinder, x is the radius.
class BoxSurface final : public Surface {
public:
    BoxSurface(const Vec& half, bool cylinder) : half(half), cylinder(cylinder) {
        bounds = Aabb::around(Vec(0), half);
        turningRadius = length(half);
        convex = true;
    }

    [[nodiscard]] ClosestPoint closest(Id part, const Vec& point) const override {
        const Vec flat = section(point);
        const Vec beyond = abs(flat) - half;
        Feature feature(0);
        int shallowest = 1;
        for (int axis = 0; axis < (cylinder ? 2 : 3); ++axis) {
            if (beyond[axis] > 0 || half[axis] == 0) feature[axis] = flat[axis] < 0 ? -1 : 1;
            if (beyond[axis] > beyond[shallowest]) shallowest = axis;
        }
        if (feature == Feature(0)) feature[shallowest] = flat[shallowest] < 0 ? -1 : 1;
        return closestOn(part, feature, point);
    }

    [[nodiscard]] ClosestPoint closestOn(Id /*part*/, Feature feature, const Vec& point) const override {
        const Vec side(feature);
        const Vec offset = abs(side) * section(point) - side * half;
        Vec normal = side;
        double distance = dot(offset, side);
        if (sidesOf(feature) > 1) {
            distance = length(offset);
            normal = distance > 0 ? offset / distance : unit(side);
        }
        if (cylinder) normal = normal.x * awayFromAxis(point) + Vec(0, normal.y, 0);
        return {normal, distance, feature};
    }

    [[nodiscard]] bool faces(Id /*part*/, Feature feature, const Vec& point, double margin) const override {
        const Vec flat = section(point);
        for (int axis = 0; axis < 3; ++axis) {
            if (half[axis] == 0) continue;
            const double outside =
                feature[axis] == 0 ? std::abs(flat[axis]) - half[axis] : half[axis] - feature[axis] * flat[axis];
            if (outside > margin) return false;
        }
        return true;
    }

    [[nodiscard]] bool isFlat(Id /*part*/, Feature feature) const override {
        return sidesOf(feature) == 1 && !(cylinder && feature.x != 0);
    }

    [[nodiscard]] Vec normalRate(Id part, const ClosestPoint& closest, const Vec& point,
                                 const Vec& velocity) const override {
        if (isFlat(part, closest.feature)) return Vec(0);
        Vec offsetRate = abs(Vec(closest.feature)) * velocity;
        if (cylinder) {
            const Vec level(velocity.x, 0, velocity.z);
            offsetRate = level - half.x / distanceFromAxis(point) * tangential(level, awayFromAxis(point)) +
                         Vec(0, offsetRate.y, 0);
        }
        return tangential(offsetRate, closest.normal) / closest.distance;
    }

private:
    [[nodiscard]] Vec section(const Vec& point) const {
        return cylinder ? Vec(distanceFromAxis(point), point.y, 0) : point;
    }

    Vec half;
    bool cylinder;
};

} // namespace

SharedSurface makeBoxSurface(const Vec& half) { return std::make_shared<BoxSurface>(half, false); }

SharedSurface makeCylinderSurface(double radius, double halfHeight) {
    return std::make_shared<BoxSurface>(Vec(radius, halfHeight, radius), true);
}

} // namespace deuce::detail::physics
