#include "dynamics/surfaces/surfaces.hpp"

namespace deuce::detail::physics {
namespace {

/// A sphere or a torus. A feature's x is 1 on the outside and -1 on the inside.
class RoundSurface final : public Surface {
public:
    RoundSurface(double ringRadius, double radius, bool hollow)
        : ringRadius(ringRadius), radius(radius), hollow(hollow) {
        bounds = Aabb::around(Vec(0), Vec(ringRadius, 0, ringRadius) + radius);
        turningRadius = ringRadius;
        convex = ringRadius == 0 && !hollow;
    }

    [[nodiscard]] ClosestPoint closest(Id part, const Vec& point) const override {
        return closestOn(part, Feature(hollow && length(fromRing(point)) < radius ? -1 : 1, 0, 0), point);
    }

    [[nodiscard]] ClosestPoint closestOn(Id /*part*/, Feature feature, const Vec& point) const override {
        const Vec offset = fromRing(point);
        const double apart = length(offset);
        const double side = feature.x;
        return {side * (apart > 0 ? offset / apart : Vec(0, 1, 0)), side * (apart - radius), feature};
    }

    [[nodiscard]] bool faces(Id /*part*/, Feature /*feature*/, const Vec& /*point*/, double /*margin*/) const override {
        return true;
    }

    [[nodiscard]] bool isFlat(Id /*part*/, Feature /*feature*/) const override { return false; }

    [[nodiscard]] Vec normalRate(Id /*part*/, const ClosestPoint& closest, const Vec& point,
                                 const Vec& velocity) const override {
        Vec offsetRate = velocity;
        if (const double fromAxis = distanceFromAxis(point); ringRadius > 0 && fromAxis > 0) {
            offsetRate -= ringRadius / fromAxis * tangential({velocity.x, 0, velocity.z}, awayFromAxis(point));
        }
        const double apart = length(fromRing(point));
        return apart > 0 ? tangential(offsetRate, closest.normal) * (closest.feature.x / apart) : Vec(0);
    }

    [[nodiscard]] Concavity concavity(const ClosestPoint& closest, const Vec& point) const override {
        if (closest.feature.x < 0) return {1, fromRing(point), false};
        if (ringRadius == 0) return {};
        return {std::max(-dot(closest.normal, awayFromAxis(point)), 0.0), {point.x, 0, point.z}, true};
    }

private:
    [[nodiscard]] Vec fromRing(const Vec& point) const {
        return ringRadius > 0 ? point - ringRadius * awayFromAxis(point) : point;
    }

    double ringRadius;
    double radius;
    bool hollow;
};

} // namespace

SharedSurface makeRoundSurface(double ringRadius, double radius, bool hollow) {
    return std::make_shared<RoundSurface>(ringRadius, radius, hollow);
}

} // namespace deuce::detail::physics
