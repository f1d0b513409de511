#pragma once

#include "models/gltf/reader.hpp"

namespace deuce::detail {

/// Where one of the file's nodes went in the model.
struct GltfPlacement {
    std::uint32_t node = noIndex;  ///< The node that has its name and its pose; noIndex if it is not in the scene.
    std::uint32_t inner = noIndex; ///< The node that its children are under. It differs only for a sheared node.
    glm::dmat4 world{1};           ///< At rest, within the model.
    std::vector<std::uint32_t> morphedShapes{};
    std::vector<float> weights{}; ///< At rest: one for each of its mesh's morph targets.
};

/// Adds the default scene's nodes to the model, with their meshes and skins. Returns a placement for each of the
/// file's nodes.
std::vector<GltfPlacement> convertGltfNodes(GltfReader& reader);

/// Adds the animations to the model.
void convertGltfAnimations(GltfReader& reader, const std::vector<GltfPlacement>& placements);

} // namespace deuce::detail
