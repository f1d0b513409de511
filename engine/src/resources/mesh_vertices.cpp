#include "resources/mesh_vertices.hpp"

#include "base/interner.hpp"

#include <cmath>
#include <numeric>

namespace deuce::detail {
namespace {

glm::vec3 unitOrZero(glm::dvec3 direction) {
    const double length = glm::length(direction);
    return length > 0 ? direction / length : direction;
}

/// A triangle, as one of its corners sees it.
struct Wedge {
    glm::vec3 normal; ///< Zero if the triangle has no area.
    float angle;      ///< As a weight, it makes the result the same however a face is cut into triangles.
};

Wedge wedgeAt(const Geometry& geometry, std::size_t corner) {
    const auto point = [&](std::size_t onward) {
        return glm::dvec3(geometry.vertices[geometry.indices[corner - corner % 3 + (corner + onward) % 3]].position);
    };
    const glm::dvec3 next = point(1) - point(0);
    const glm::dvec3 previous = point(2) - point(0);
    const glm::dvec3 normal = glm::cross(previous, next);
    return {unitOrZero(normal), static_cast<float>(std::atan2(glm::length(normal), glm::dot(previous, next)))};
}

/// The sum of the wedges whose normal's cosine with `normal` is at least `least`.
glm::vec3 blendWedges(std::span<const Wedge> wedges, glm::vec3 normal, float least) {
    glm::vec3 sum(0);
    bool flat = true;
    for (const Wedge& wedge : wedges) {
        const float cosine = glm::dot(wedge.normal, normal);
        if (cosine < least) continue;
        sum += wedge.normal * wedge.angle;
        flat &= wedge.normal == normal;
    }
    return flat || sum == glm::vec3(0) ? normal : unitOrZero(sum);
}

} // namespace

std::uint32_t& VertexSet::slotFor(const Vertex& vertex) {
    for (std::size_t at = hashBytes<Vertex>({&vertex, 1});; ++at) {
        std::uint32_t& slot = slots[at & (slots.size() - 1)];
        if (slot == 0 || vertices[slot - 1] == vertex) return slot;
    }
}

std::uint32_t VertexSet::indexOf(const Vertex& vertex) {
    if (slots.size() <= 2 * vertices.size()) {
        slots.assign(std::max<std::size_t>(64, 2 * slots.size()), 0);
        for (std::uint32_t index = 0; index < vertices.size(); ++index) slotFor(vertices[index]) = index + 1;
    }
    // Adding zero turns -0 into 0, so that equal vertices have equal bytes.
    const Vertex plain{vertex.position + 0.0F, vertex.normal + 0.0F, vertex.uv + 0.0F, vertex.color};
    std::uint32_t& slot = slotFor(plain);
    if (slot == 0) {
        vertices.push_back(plain);
        slot = static_cast<std::uint32_t>(vertices.size());
    }
    return slot - 1;
}

void joinVertices(Geometry& geometry) {
    constexpr std::uint32_t unseen = ~0U;
    VertexSet joined;
    std::vector<std::uint32_t> renumbered(geometry.vertices.size(), unseen);
    for (std::uint32_t& index : geometry.indices) {
        if (renumbered[index] == unseen) renumbered[index] = joined.indexOf(geometry.vertices[index]);
        index = renumbered[index];
    }
    geometry.vertices = std::move(joined.vertices);
}

void computeNormals(Geometry& geometry, std::span<const std::uint32_t> joints, double creaseDegrees) {
    // The corners, sorted by joint.
    std::vector<std::uint32_t> starts(joints.size() + 1);
    for (const std::uint32_t index : geometry.indices) ++starts[joints[index]];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> corners(geometry.indices.size());
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
        corners[--starts[joints[geometry.indices[corner]]]] = corner;
    }

    constexpr std::size_t mostToCompare = 64; // Comparing each pair at the hub of a large fan would take too long.
    const auto least = static_cast<float>(std::cos(glm::radians(creaseDegrees)));
    VertexSet result;
    std::vector<std::uint32_t> indices(corners.size());
    std::vector<Wedge> wedges;
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const auto meeting = std::span(corners).subspan(starts[joint], starts[joint + 1] - starts[joint]);
        wedges.clear();
        for (const std::uint32_t corner : meeting) wedges.push_back(wedgeAt(geometry, corner));
        const Wedge mean{blendWedges(wedges, {0, 1, 0}, -2), 1};
        const auto others = wedges.size() > mostToCompare ? std::span(&mean, 1) : std::span<const Wedge>(wedges);
        for (std::size_t at = 0; at < meeting.size(); ++at) {
            Vertex vertex = geometry.vertices[geometry.indices[meeting[at]]];
            const glm::vec3 own = wedges[at].normal;
            vertex.normal = own == glm::vec3(0) ? mean.normal : blendWedges(others, own, least);
            indices[meeting[at]] = result.indexOf(vertex);
        }
    }
    geometry.vertices = std::move(result.vertices);
    geometry.indices = std::move(indices);
}

} // namespace deuce::detail
