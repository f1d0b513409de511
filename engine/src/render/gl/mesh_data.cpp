#include "render/gl/mesh_data.hpp"

#include <algorithm>

namespace deuce::detail {

namespace {

/// Adds four corners, as line.vert reads them. `before` and `after` are the points that the line joins at each end.
void addSegment(MeshData& strips, glm::vec3 before, const Vertex& from, const Vertex& to, glm::vec3 after) {
    const auto first = static_cast<std::uint32_t>(strips.vertices.size());
    for (const float side : {1.0F, -1.0F}) {
        strips.vertices.push_back({from.position, to.position, {side, from.uv.x}, from.color});
        strips.neighbours.push_back(before);
        strips.vertices.push_back({to.position, from.position, {-side, to.uv.x}, to.color});
        strips.neighbours.push_back(after);
    }
    for (const std::uint32_t corner : {0, 2, 1, 1, 2, 3}) strips.indices.push_back(first + corner);
}

MeshData stripsOf(const std::vector<Vertex>& points, const std::vector<std::uint32_t>& pairs) {
    MeshData strips;
    for (std::size_t end = 1; end < pairs.size(); end += 2) {
        const Vertex& from = points[pairs[end - 1]];
        const Vertex& to = points[pairs[end]];
        addSegment(strips, from.position, from, to, to.position);
    }
    const std::size_t last = points.size() - 1;
    const bool isClosed = points.size() > 3 && points.front().position == points.back().position;
    for (std::size_t end = 1; end < points.size() && pairs.empty(); ++end) {
        const std::size_t before = end > 1 ? end - 2 : (isClosed ? last - 1 : 0);
        const std::size_t after = end < last ? end + 1 : (isClosed ? 1 : last);
        addSegment(strips, points[before].position, points[end - 1], points[end], points[after].position);
    }
    return strips;
}

void weldNormals(std::vector<Vertex>& vertices) {
    std::map<std::array<float, 3>, glm::vec3> sums;
    const auto sumAt = [&](glm::vec3 at) -> glm::vec3& {
        return sums.try_emplace({at.x, at.y, at.z}, 0).first->second;
    };
    for (const Vertex& vertex : vertices) sumAt(vertex.position) += vertex.normal;
    for (Vertex& vertex : vertices) vertex.normal = sumAt(vertex.position);
}

/// Each triangle gets vertices of its own, so that the vertex shader can drop those that face away.
MeshData edgesOf(const MeshData& triangles) {
    MeshData edges;
    for (std::uint32_t first = 0; first + 2 < triangles.indices.size(); first += 3) {
        const auto corner = [&](std::uint32_t rank) { return triangles.vertices[triangles.indices[first + rank]]; };
        const glm::vec3 normal =
            glm::cross(corner(2).position - corner(0).position, corner(1).position - corner(0).position);
        for (std::uint32_t rank = 0; rank < 3; ++rank) {
            edges.vertices.push_back(corner(rank));
            edges.neighbours.push_back(normal);
            edges.source.push_back(triangles.indices[first + rank]);
            edges.indices.insert(edges.indices.end(), {first + rank, first + (rank + 1) % 3});
        }
    }
    return edges;
}

} // namespace

MeshData meshDataOf(const Geometry& geometry, MeshForm form, float blend) {
    MeshData data{geometry.vertices, geometry.indices, {}, {}};
    for (std::size_t point = 0; point < geometry.previousPositions.size() && blend < 1; ++point) {
        glm::vec3& position = data.vertices[point].position;
        position += (geometry.previousPositions[point] - position) * (1 - blend);
    }
    if (geometry.type == GeometryType::Polyline) return stripsOf(data.vertices, data.indices);
    if (form.hull) weldNormals(data.vertices);
    if (form.edges) return edgesOf(data);
    return data;
}

} // namespace deuce::detail
