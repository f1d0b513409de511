#include "dynamics/surfaces/surfaces.hpp"

#include "dynamics/surfaces/triangle_mesh.hpp"

namespace deuce::detail::physics {
namespace {

/// The x of a feature. Its y is the number of the edge or corner, or for a face, 1 or -1 for its side.
enum TriangleFeature : std::int8_t { Face, Edge, Corner };

/// Each part is one triangle.
class TriangleSurface final : public Surface {
public:
    TriangleSurface(TriangleMesh built, bool solid) : mesh(std::move(built)), solid(solid) {
        bounds = mesh.bounds;
        turningRadius = length(glm::max(abs(bounds.min), abs(bounds.max)));
    }

    bool findParts(const Aabb& box, double reach, std::size_t limit, std::vector<Id>& parts) const override {
        return mesh.findTriangles(box, reach, limit, parts);
    }

    [[nodiscard]] ClosestPoint closest(Id part, const Vec& point) const override {
        const Corners corners = mesh.cornersOf(part);
        const Vec normal = areaNormal(corners);
        std::array<double, 3> along{}; // The point's place along each edge, from 0 to 1 between its ends.
        for (int edge = 0; edge < 3; ++edge) {
            const Vec run = corners[(edge + 1) % 3] - corners[edge];
            const Vec offset = point - corners[edge];
            along[edge] = dot(offset, run) / squared(run);
            if (along[edge] > 0 && along[edge] < 1 && dot(cross(run, offset), normal) < 0) {
                return measure(corners, Feature(Edge, edge, 0), point);
            }
        }
        for (int corner = 0; corner < 3; ++corner) {
            if (along[corner] <= 0 && along[(corner + 2) % 3] >= 1)
                return measure(corners, Feature(Corner, corner, 0), point);
        }
        return measure(corners, Feature(Face, dot(point - corners[0], normal) < 0 ? -1 : 1, 0), point);
    }

    [[nodiscard]] ClosestPoint closestOn(Id part, Feature feature, const Vec& point) const override {
        return measure(mesh.cornersOf(part), feature, point);
    }

    [[nodiscard]] bool faces(Id part, Feature feature, const Vec& point, double margin) const override {
        const Corners corners = mesh.cornersOf(part);
        const Vec normal = areaNormal(corners);
        const auto passes = [&](int from, const Vec& direction) {
            const double excess = dot(point - corners[from % 3], direction);
            return excess > 0 && squared(excess) > squared(margin) * squared(direction);
        };
        const auto run = [&](int from, int to) { return corners[to % 3] - corners[from % 3]; };
        const auto outward = [&](int edge) { return cross(run(edge, edge + 1), normal); };
        const int at = static_cast<unsigned char>(feature.y);
        if (feature.x == Face) return !passes(0, outward(0)) && !passes(1, outward(1)) && !passes(2, outward(2));
        if (feature.x == Corner) return !passes(at, run(at, at + 1)) && !passes(at, run(at, at + 2));
        return !passes(at, -outward(at)) && !passes(at, run(at + 1, at)) && !passes(at + 1, run(at, at + 1));
    }

    [[nodiscard]] bool isFlat(Id /*part*/, Feature feature) const override { return feature.x == Face; }

    [[nodiscard]] Vec normalRate(Id part, const ClosestPoint& closest, const Vec& /*point*/,
                                 const Vec& velocity) const override {
        if (closest.feature.x == Face || closest.distance == 0) return Vec(0);
        Vec across = tangential(velocity, closest.normal);
        if (closest.feature.x == Edge) {
            const Corners corners = mesh.cornersOf(part);
            across = tangential(across, unit(corners[(closest.feature.y + 1) % 3] - corners[closest.feature.y]));
        }
        return across / closest.distance;
    }

    [[nodiscard]] Vec shadedNormalRate(Id part, const ClosestPoint& closest, const Vec& /*point*/,
                                       const Vec& velocity) const override {
        const Corners corners = mesh.cornersOf(part);
        const Vec normal = areaNormal(corners);
        Vec rate(0);
        Vec mean(0);
        for (int corner = 0; corner < 3; ++corner) {
            const Vec shaded = mesh.normals[mesh.triangles[part].corners[corner]];
            const Vec gradient = cross(normal, corners[(corner + 2) % 3] - corners[(corner + 1) % 3]) / squared(normal);
            rate += dot(gradient, velocity) * shaded;
            mean += shaded;
        }
        if (dot(mean, closest.normal) < 0) rate = -rate;
        const double curvature = velocity != Vec(0) ? dot(rate, velocity) / squared(velocity) : 0;
        return curvature != 0 ? rate * (offsetCurvature(curvature, closest.distance) / curvature) : rate;
    }

    [[nodiscard]] double support(Id part, const Vec& direction) const override {
        const Corners corners = mesh.cornersOf(part);
        return std::max({dot(corners[0], direction), dot(corners[1], direction), dot(corners[2], direction)});
    }

    /// Counts the triangles that a ray along +x crosses.
    [[nodiscard]] bool encloses(const Vec& point) const override {
        if (!solid || !bounds.contains({point, point})) return false;
        std::vector<Id> parts;
        mesh.findTriangles({point, {bounds.max.x, point.y, point.z}}, 0, noId, parts);
        bool inside = false;
        for (const Id part : parts) {
            const Corners corners = mesh.cornersOf(part);
            const Vec normal = areaNormal(corners);
            inside ^= covers(corners, point) && dot(corners[0] - point, normal) * normal.x > 0;
        }
        return inside;
    }

    [[nodiscard]] bool isFace(Feature feature) const override { return feature.x == Face; }

    [[nodiscard]] ClosestPoint closestOnFace(Id part, const Vec& point) const override {
        const ClosestPoint front = closestOn(part, Feature(Face, 1, 0), point);
        return front.distance >= 0 ? front : closestOn(part, Feature(Face, -1, 0), point);
    }

    [[nodiscard]] Smoothing smoothing(Id part, Feature feature) const override {
        const TriangleMesh::Triangle& triangle = mesh.triangles[part];
        const unsigned bits = feature.x == Edge ? triangle.smoothEdges : triangle.smoothCorners;
        return {triangle.region, feature.x == Face || (bits >> feature.y & 1U) != 0, triangle.curved,
                triangle.smoothCorners == 7, TriangleMesh::smoothCosine};
    }

    /// Two corners at one point with different normals, and none with the same.
    [[nodiscard]] bool creased(Id first, Id second) const override {
        bool meet = false;
        for (const Id one : mesh.triangles[first].corners) {
            for (const Id other : mesh.triangles[second].corners) {
                if (one == other) return false;
                meet = meet || mesh.positions[one] == mesh.positions[other];
            }
        }
        return meet;
    }

private:
    using Corners = std::array<Vec, 3>;

    static Vec areaNormal(const Corners& corners) { return cross(corners[1] - corners[0], corners[2] - corners[0]); }

    static ClosestPoint measure(const Corners& corners, Feature feature, const Vec& point) {
        if (feature.x == Face) {
            const Vec normal = static_cast<double>(feature.y) * unit(areaNormal(corners));
            return {normal, dot(point - corners[0], normal), feature};
        }
        Vec offset = point - corners[feature.y];
        if (feature.x == Edge) {
            const Vec run = corners[(feature.y + 1) % 3] - corners[feature.y];
            offset -= dot(offset, run) / squared(run) * run;
        }
        const double apart = length(offset);
        return {apart > 0 ? offset / apart : unit(areaNormal(corners)), apart, feature};
    }

    /// Whether the triangle holds the point, seen along x. A point on a shared edge is in exactly one of the two.
    static bool covers(const Corners& corners, const Vec& point) {
        bool inside = false;
        for (int edge = 0; edge < 3; ++edge) {
            Vec low = corners[edge];
            Vec high = corners[(edge + 1) % 3];
            if (low.y > high.y) std::swap(low, high);
            if (low.y > point.y || high.y <= point.y) continue;
            inside ^= low.z + (point.y - low.y) / (high.y - low.y) * (high.z - low.z) > point.z;
        }
        return inside;
    }

    TriangleMesh mesh;
    bool solid;
};

} // namespace

SharedSurface makeTriangleSurface(std::vector<Vec> positions, std::vector<glm::vec3> normals,
                                  const std::vector<std::uint32_t>& indices, bool solid) {
    TriangleMesh mesh(std::move(positions), std::move(normals), indices);
    return mesh.triangles.empty() ? nullptr : std::make_shared<TriangleSurface>(std::move(mesh), solid);
}

} // namespace deuce::detail::physics
