#pragma once

#include "models/gltf/materials.hpp"

namespace deuce::detail {

/// How a node uses a mesh, which decides what its geometry keeps.
struct GltfMeshUse {
    int mesh = -1;
    bool skinned = false;
    bool morphed = false;         ///< Whether a clip animates its weights, so that it keeps its morph targets.
    std::vector<float> weights{}; ///< If not, the weights that are applied to its vertices once.

    bool operator<(const GltfMeshUse& other) const {
        return std::tie(mesh, skinned, morphed, weights) <
               std::tie(other.mesh, other.skinned, other.morphed, other.weights);
    }
};

/// One primitive of a mesh, once it is in the model.
struct GltfPart {
    std::uint32_t mesh = noIndex;        ///< In the model.
    std::vector<std::uint32_t> joints{}; ///< For each joint of the geometry, its place in a skin's list.
};

/// Converts meshes on first use.
class GltfMeshes {
public:
    explicit GltfMeshes(GltfReader& reader) : reader(reader), materials(reader) {}

    /// The primitives that have something to draw.
    const std::vector<GltfPart>& get(const GltfMeshUse& use);

private:
    GltfPart convert(const gltf::Primitive& primitive, const GltfMeshUse& use);

    GltfReader& reader;
    GltfMaterials materials;
    std::map<GltfMeshUse, std::vector<GltfPart>> meshes;
    std::uint64_t triangles = 0;
};

} // namespace deuce::detail
