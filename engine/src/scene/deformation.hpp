#pragma once

#include "resources/geometry.hpp"

namespace deuce::detail {

struct NodeRef;

/// A component for a shape whose vertices are not where its geometry has them, as under a skin. Whoever adds it keeps
/// the sphere up to date through NodeStore::setDeformation.
struct Deformation {
    /// The geometry's vertices as they stand now, in the same order and the same space.
    std::vector<Vertex> (*vertices)(NodeRef shape) = nullptr;
    glm::vec3 centre{}; ///< Of a sphere that holds those vertices.
    float radius = 0;
};

} // namespace deuce::detail
