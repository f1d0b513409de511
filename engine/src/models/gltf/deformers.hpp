#pragma once

#include "models/gltf/attributes.hpp"
#include "models/gltf/primitives.hpp"

// The attributes that deform a primitive.

namespace deuce::detail {

/// Which of a primitive's vertices a geometry has, in its own order.
struct GltfVertexOrder {
    std::vector<std::uint32_t> sources;
    std::size_t sourceCount = 0;
};

/// Gives each vertex its four strongest joints. Returns the place in the skin's list of each joint that is used,
/// or nothing if the primitive has no joints.
std::vector<std::uint32_t> readGltfJoints(GltfReader& reader, const GltfAttributes& attributes,
                                          const GltfVertexOrder& order, Geometry& geometry);

/// Gives the geometry its morph targets, or applies them if their weights never change.
void readGltfMorphTargets(GltfReader& reader, const gltf::Primitive& primitive, const GltfMeshUse& use,
                          const GltfVertexOrder& order, Geometry& geometry);

} // namespace deuce::detail
