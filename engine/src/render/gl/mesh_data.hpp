#pragma once

#include "render/gl/meshes.hpp"

namespace deuce::detail {

/// The vertices of a geometry as a shader reads them.
struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// For a wide line, the point past each vertex. For edges, the normal of each vertex's triangle.
    std::vector<glm::vec3> neighbours;
    /// Each vertex's index in the geometry; empty if that is its own index, or if the geometry is a line.
    std::vector<std::uint32_t> source;
};

/// A line is `blend` of the way from its previous positions, if it has any.
MeshData meshDataOf(const Geometry& geometry, MeshForm form, float blend);

} // namespace deuce::detail
