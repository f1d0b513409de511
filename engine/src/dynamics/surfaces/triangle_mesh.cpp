#include "dynamics/surfaces/triangle_mesh.hpp"

#include <numeric>
#include <tuple>

namespace deuce::detail::physics {
namespace {

/// A triangle that is thinner than this share of its length has no reliable normal.
constexpr double minAspect = 1e-9;
/// Normals that differ by less were meant to be equal, but for rounding to floats.
constexpr float normalTolerance = 1e-3F;

Vec faceNormalOf(const std::array<Vec, 3>& corners) {
    return unit(cross(corners[1] - corners[0], corners[2] - corners[0]));
}

} // namespace

TriangleMesh::TriangleMesh(std::vector<Vec> positions, std::vector<glm::vec3> normals,
                           const std::vector<std::uint32_t>& indices)
    : positions(std::move(positions)), normals(std::move(normals)) {
    const std::vector<Id> welded = weldVertices();
    triangles.reserve(indices.size() / 3);
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        triangles.push_back({{welded[indices[first]], welded[indices[first + 1]], welded[indices[first + 2]]}});
        const auto [a, b, c] = cornersOf(static_cast<Id>(triangles.size() - 1));
        if (!(length(cross(b - a, c - a)) > minAspect * (squared(b - a) + squared(c - a)))) triangles.pop_back();
    }
    buildTree();
    findSmoothEdges();
}

/// Maps each vertex to the first that has its position and normal. They differ only along the seams of a texture.
std::vector<Id> TriangleMesh::weldVertices() const {
    std::vector<Id> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](Id first, Id second) {
        const Vec& a = positions[first];
        const Vec& b = positions[second];
        return std::tie(a.x, a.y, a.z, first) < std::tie(b.x, b.y, b.z, second);
    });
    constexpr std::size_t maxCompared = 32; // Bounds the work where thousands of vertices share a point.
    std::vector<Id> welded(positions.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Id vertex = welded[order[place]] = order[place];
        for (std::size_t back = 1; back <= std::min(place, maxCompared); ++back) {
            const Id earlier = order[place - back];
            if (positions[earlier] != positions[vertex]) break;
            if (distance(normals[earlier], normals[vertex]) < normalTolerance) welded[vertex] = welded[earlier];
        }
    }
    return welded;
}

void TriangleMesh::findSmoothEdges() {
    // Each edge is filed under its lower vertex, by a counting sort.
    const auto endsOf = [&](Id edge) -> std::pair<Id, Id> {
        const std::array<Id, 3>& corners = triangles[edge / 3].corners;
        return std::minmax(corners[edge % 3], corners[(edge + 1) % 3]);
    };
    const auto edgeCount = static_cast<Id>(3 * triangles.size());
    std::vector<Id> starts(positions.size() + 2);
    for (Id edge = 0; edge < edgeCount; ++edge) ++starts[endsOf(edge).first + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::pair<Id, Id>> edges(edgeCount); // The higher vertex, and the edge.
    for (Id edge = 0; edge < edgeCount; ++edge) edges[starts[endsOf(edge).first + 1]++] = {endsOf(edge).second, edge};

    std::vector<std::pair<Id, Id>> neighbours;
    for (Id vertex = 0; vertex < positions.size(); ++vertex) {
        std::sort(edges.begin() + starts[vertex], edges.begin() + starts[vertex + 1]);
        for (Id place = starts[vertex] + 1; place < starts[vertex + 1]; ++place) {
            if (edges[place - 1].first != edges[place].first) continue;
            const std::array<Id, 2> pair{edges[place - 1].second, edges[place].second};
            // Neighbours that are wound alike run along their edge in opposite directions.
            const bool alike =
                triangles[pair[0] / 3].corners[pair[0] % 3] != triangles[pair[1] / 3].corners[pair[1] % 3];
            const double cosine = dot(faceNormalOf(cornersOf(pair[0] / 3)), faceNormalOf(cornersOf(pair[1] / 3)));
            if ((alike ? cosine : -cosine) < smoothCosine) continue;
            neighbours.emplace_back(pair[0] / 3, pair[1] / 3);
            for (const Id edge : pair) {
                triangles[edge / 3].smoothEdges |= 1U << edge % 3;
                triangles[edge / 3].curved |= std::abs(cosine) < 1 - 1e-10;
            }
        }
    }

    std::vector<bool> sharp(positions.size());
    for (Id edge = 0; edge < edgeCount; ++edge) {
        if ((triangles[edge / 3].smoothEdges >> edge % 3 & 1U) == 0)
            sharp[endsOf(edge).first] = sharp[endsOf(edge).second] = true;
    }
    for (Id corner = 0; corner < edgeCount; ++corner) {
        Triangle& triangle = triangles[corner / 3];
        if (!sharp[triangle.corners[corner % 3]]) triangle.smoothCorners |= 1U << corner % 3;
    }
    findRegions(neighbours);
}

/// By union-find over the pairs of triangles that share a smooth edge.
void TriangleMesh::findRegions(const std::vector<std::pair<Id, Id>>& neighbours) {
    for (Id triangle = 0; triangle < triangles.size(); ++triangle) triangles[triangle].region = triangle;
    const auto rootOf = [&](Id at) {
        while (triangles[at].region != at) at = triangles[at].region = triangles[triangles[at].region].region;
        return at;
    };
    for (const auto& [first, second] : neighbours) {
        const std::array<Id, 2> roots{rootOf(first), rootOf(second)};
        triangles[std::max(roots[0], roots[1])].region = std::min(roots[0], roots[1]);
    }
    for (Id triangle = 0; triangle < triangles.size(); ++triangle) {
        const Id root = triangles[triangle].region = rootOf(triangle);
        triangles[root].curved |= triangles[triangle].curved;
    }
    for (Triangle& triangle : triangles) triangle.curved = triangles[triangle.region].curved;
}

void TriangleMesh::buildTree() {
    if (triangles.empty()) return;
    std::vector<Centroid> centroids;
    centroids.reserve(triangles.size());
    for (Id triangle = 0; triangle < triangles.size(); ++triangle) {
        const auto [a, b, c] = cornersOf(triangle);
        centroids.push_back({(a + b + c) / 3.0, triangle});
    }
    std::vector<Triangle> ordered;
    ordered.reserve(triangles.size());
    nodes.reserve(2 * triangles.size());
    split(centroids, ordered);
    triangles = std::move(ordered); // Neighbours in space are now neighbours in memory.
    bounds = {nodes.front().min, nodes.front().max};
}

// NOLINTNEXTLINE(misc-no-recursion): it halves the triangles at each level.
void TriangleMesh::split(std::span<Centroid> centroids, std::vector<Triangle>& ordered) {
    const std::size_t place = nodes.size();
    nodes.emplace_back();
    if (centroids.size() == 1) {
        const auto [a, b, c] = cornersOf(centroids.front().triangle);
        const Vec min = glm::min(a, glm::min(b, c));
        const Vec max = glm::max(a, glm::max(b, c));
        constexpr double rounding = std::numeric_limits<float>::epsilon();
        nodes[place] = {min - rounding * abs(min), static_cast<Id>(ordered.size()), max + rounding * abs(max)};
        ordered.push_back(triangles[centroids.front().triangle]);
    } else {
        glm::vec3 min = centroids.front().point;
        glm::vec3 max = min;
        for (const Centroid& centroid : centroids) {
            min = glm::min(min, centroid.point);
            max = glm::max(max, centroid.point);
        }
        const Vec spread = max - min;
        int axis = 0;
        while (axis < 2 && spread[axis] < maxOf(spread)) ++axis;
        const std::size_t half = centroids.size() / 2;
        std::nth_element(centroids.begin(), centroids.begin() + static_cast<std::ptrdiff_t>(half), centroids.end(),
                         [axis](const Centroid& first, const Centroid& second) {
                             return std::pair(first.point[axis], first.triangle) <
                                    std::pair(second.point[axis], second.triangle);
                         });
        split(centroids.first(half), ordered);
        const std::size_t second = nodes.size();
        split(centroids.subspan(half), ordered);
        nodes[place].min = glm::min(nodes[place + 1].min, nodes[second].min);
        nodes[place].max = glm::max(nodes[place + 1].max, nodes[second].max);
    }
    nodes[place].after = static_cast<Id>(nodes.size());
}

bool TriangleMesh::findTriangles(const Aabb& box, double reach, std::size_t limit, std::vector<Id>& found) const {
    for (std::size_t place = 0; place < nodes.size();) {
        const TreeNode& node = nodes[place];
        if (box.squaredDistance({node.min, node.max}) > reach * reach) {
            place = node.after;
            continue;
        }
        ++place;
        if (node.triangle == noId) continue;
        found.push_back(node.triangle);
        if (found.size() > limit) return false;
    }
    return true;
}

} // namespace deuce::detail::physics
