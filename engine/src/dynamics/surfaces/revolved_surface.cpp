#include "dynamics/surfaces/surfaces.hpp"

#include "dynamics/aabb_tree.hpp"

namespace deuce::detail::physics {
namespace {

using Point = glm::dvec2;

Point sectionOf(const Vec& point) { return {distanceFromAxis(point), point.y}; }

/// Each part is one segment of the profile. A feature's x is -1 or 1 on the ring at its start or its end, and 0 on the
/// face between them, where y is 1 for the side that `normal` points to and -1 for the other.
class RevolvedSurface final : public Surface {
public:
    RevolvedSurface(const std::vector<Point>& profile, double smoothCosine, bool solid) : smoothCosine(smoothCosine) {
        std::vector<Aabb> boxes;
        for (std::size_t corner = 1; corner < profile.size(); ++corner) {
            const Point start = profile[corner - 1];
            const Point end = profile[corner];
            if (start == end || (start.x == 0 && end.x == 0)) continue;
            const Point along = normalize(end - start);
            segments.push_back(
                {start, along, {along.y, -along.x}, distance(start, end), static_cast<Id>(segments.size())});
            boxes.push_back({{glm::min(start, end), 0}, {glm::max(start, end), 0}});
            const Aabb& box = boxes.back();
            bounds = bounds.joined({{-box.max.x, box.min.y, -box.max.x}, {box.max.x, box.max.y, box.max.x}});
            turningRadius = std::max({turningRadius, length(start), length(end)});
        }
        tree.build(boxes);
        const bool loop = profile.front() == profile.back();
        closed = solid && (loop || (profile.front().x == 0 && profile.back().x == 0));
        joinSegments(loop && profile.front().x > 0);
    }

    bool findParts(const Aabb& box, double reach, std::size_t limit, std::vector<Id>& parts) const override {
        const double inner = distanceFromAxis(glm::clamp(Vec(0), box.min, box.max));
        const double outer = distanceFromAxis(glm::max(abs(box.min), abs(box.max)));
        const Aabb section{{inner, box.min.y, 0}, {outer, box.max.y, 0}};
        tree.forEachOverlapping(section.grown(reach), [&](Id part) { parts.push_back(part); });
        return parts.size() <= limit;
    }

    [[nodiscard]] ClosestPoint closest(Id part, const Vec& point) const override {
        const Segment& segment = segments[part];
        const Point offset = sectionOf(point) - segment.start;
        const double along = dot(offset, segment.along);
        if (along < 0 || along > segment.length) return closestOn(part, Feature(along < 0 ? -1 : 1, 0, 0), point);
        return closestOn(part, Feature(0, dot(offset, segment.normal) < 0 ? -1 : 1, 0), point);
    }

    [[nodiscard]] ClosestPoint closestOn(Id part, Feature feature, const Vec& point) const override {
        const Segment& segment = segments[part];
        const Point offset = sectionOf(point) - segment.start - (feature.x > 0 ? segment.length : 0) * segment.along;
        Point normal = static_cast<double>(feature.y) * segment.normal;
        if (feature.x != 0) normal = offset != Point(0) ? normalize(offset) : segment.normal;
        return {normal.x * awayFromAxis(point) + Vec(0, normal.y, 0), dot(offset, normal), feature};
    }

    [[nodiscard]] bool faces(Id part, Feature feature, const Vec& point, double margin) const override {
        const Segment& segment = segments[part];
        const double along = dot(sectionOf(point) - segment.start, segment.along);
        if (feature.x == 0) return along >= -margin && along <= segment.length + margin;
        return feature.x < 0 ? along <= margin : along >= segment.length - margin;
    }

    [[nodiscard]] bool isFlat(Id part, Feature feature) const override {
        return feature.x == 0 && segments[part].normal.x == 0;
    }

    [[nodiscard]] Vec normalRate(Id /*part*/, const ClosestPoint& closest, const Vec& point,
                                 const Vec& velocity) const override {
        const bool onRing = closest.feature.x != 0 && closest.distance > 0;
        return rateFor(closest, point, velocity, onRing ? 1 / closest.distance : 0);
    }

    [[nodiscard]] Vec shadedNormalRate(Id part, const ClosestPoint& closest, const Vec& point,
                                       const Vec& velocity) const override {
        const Segment& segment = segments[part];
        const Point normal(dot(closest.normal, awayFromAxis(point)), closest.normal.y);
        const double curvature = dot(normal, segment.normal) < 0 ? -segment.curvature : segment.curvature;
        return rateFor(closest, point, velocity, offsetCurvature(curvature, closest.distance));
    }

    [[nodiscard]] Concavity concavity(const ClosestPoint& closest, const Vec& point) const override {
        return {std::max(-dot(closest.normal, awayFromAxis(point)), 0.0), {point.x, 0, point.z}, true};
    }

    [[nodiscard]] bool encloses(const Vec& point) const override {
        if (!closed) return false;
        const Point from = sectionOf(point);
        bool inside = false;
        tree.forEachOverlapping({{from, 0}, {never, from.y, 0}}, [&](Id part) {
            const Segment& segment = segments[part];
            const double endY = segment.start.y + segment.length * segment.along.y;
            if ((segment.start.y > from.y) == (endY > from.y)) return;
            inside ^= segment.start.x + (from.y - segment.start.y) / segment.along.y * segment.along.x > from.x;
        });
        return inside;
    }

    [[nodiscard]] bool isFace(Feature feature) const override { return feature.x == 0; }

    [[nodiscard]] ClosestPoint closestOnFace(Id part, const Vec& point) const override {
        const ClosestPoint front = closestOn(part, Feature(0, 1, 0), point);
        return front.distance >= 0 ? front : closestOn(part, Feature(0, -1, 0), point);
    }

    [[nodiscard]] Smoothing smoothing(Id part, Feature feature) const override {
        const Segment& segment = segments[part];
        const bool smooth = feature.x == 0 || (feature.x < 0 ? segment.smoothStart : segment.smoothEnd);
        return {segment.region, smooth, segment.curved, false, smoothCosine};
    }

private:
    struct Segment {
        Point start;
        Point along; ///< Of length 1.
        Point normal;
        double length;
        Id region;
        double curvature = 0; ///< Of the shading along it; positive where it bulges towards `normal`.
        bool smoothStart = false;
        bool smoothEnd = false;
        bool curved = false;
    };

    /// `curvature` is that of the profile, as the point sees it.
    static Vec rateFor(const ClosestPoint& closest, const Vec& point, const Vec& velocity, double curvature) {
        const Vec outward = awayFromAxis(point);
        const Vec round(-outward.z, 0, outward.x);
        const Vec hoop = dot(velocity, round) * round;
        const double fromAxis = distanceFromAxis(point);
        return (fromAxis > 0 ? dot(closest.normal, outward) / fromAxis : 0) * hoop +
               curvature * tangential(velocity - hoop, closest.normal);
    }

    void joinSegments(bool loop) {
        for (std::size_t part = 0; part < segments.size(); ++part) {
            Segment& own = segments[part];
            // At the axis, a segment meets its own mirror image.
            const bool smoothTip = squared(own.normal.y) - squared(own.normal.x) > smoothCosine;
            const Point end = own.start + own.length * own.along;
            const bool endsOnAxis = end.x <= 1e-12 * own.length;
            if (smoothTip && own.start.x == 0) own.smoothStart = true;
            if (smoothTip && endsOnAxis) own.smoothEnd = true;
            own.curved |= smoothTip && own.normal.x != 0 && (own.start.x == 0 || endsOnAxis);
            if (endsOnAxis || (part + 1 == segments.size() && !loop)) continue;

            Segment& next = segments[(part + 1) % segments.size()];
            if (dot(own.normal, next.normal) <= smoothCosine) continue;
            own.smoothEnd = next.smoothStart = true;
            const double halfBend = dot(next.normal, own.along) / 2;
            own.curvature += halfBend / own.length;
            next.curvature += halfBend / next.length;
            if (halfBend != 0) own.curved = next.curved = true;
            const Id merged = next.region;
            for (Segment& segment : segments) segment.region = segment.region == merged ? own.region : segment.region;
        }
    }

    std::vector<Segment> segments;
    AabbTree tree; // Of the segments, in the plane of the profile.
    double smoothCosine;
    bool closed = false;
};

} // namespace

SharedSurface makeRevolvedSurface(const std::vector<glm::dvec2>& profile, double smoothCosine, bool solid) {
    auto surface = std::make_shared<RevolvedSurface>(profile, smoothCosine, solid);
    return surface->bounds.empty() ? nullptr : surface;
}

} // namespace deuce::detail::physics
