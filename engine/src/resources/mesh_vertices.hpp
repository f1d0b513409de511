#pragma once

#include "resources/geometry.hpp"

#include <span>

namespace deuce::detail {

/// Gives each distinct vertex one index, in the order that they first come.
class VertexSet {
public:
    std::uint32_t indexOf(const Vertex& vertex);

    std::vector<Vertex> vertices;

private:
    std::uint32_t& slotFor(const Vertex& vertex);

    std::vector<std::uint32_t> slots; ///< An open hash table of indices, each plus one.
};

/// Makes equal vertices one, and drops those that no triangle uses.
void joinVertices(Geometry& geometry);

/// Sets the normals from the triangles. Those that meet at a joint are smoothed together if they differ by under
/// `creaseDegrees`. `joints` gives each vertex a number below the count of vertices.
void computeNormals(Geometry& geometry, std::span<const std::uint32_t> joints, double creaseDegrees);

} // namespace deuce::detail
