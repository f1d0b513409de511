#pragma once

#include "render/gl/meshes.hpp"

namespace deuce::detail {

/// The vertices of a geometry as a shader reads them.
struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// For a wide line, the point past each vertex. For edges, the normal of each vertex's triangle.
    std::vector<glm::vec3> neighbours;
};

MeshData meshDataOf(const Geometry& geometry, MeshForm form);

} // namespace deuce::detail
