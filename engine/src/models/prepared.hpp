#pragma once

#include "models/imported.hpp"

#include <deuce/materials/material.hpp>

namespace deuce::detail {

struct PreparedMesh {
    SharedGeometry geometry;
    Material material;
};

/// A model that can be added to a scene without fail.
struct PreparedModel {
    std::shared_ptr<const std::vector<ImportedNode>> nodes;
    std::vector<PreparedMesh> meshes;
    std::vector<std::filesystem::path> files; ///< All that it was made from.
    std::vector<std::string> warnings;
};

/// Shares its geometry, and finds and decodes its textures.
PreparedModel prepareModel(ImportedModel imported);

/// Reads and prepares a model, unless a scene still has one from the same unchanged files. Throws BadContent.
PreparedModel cachedModel(const std::filesystem::path& path);

} // namespace deuce::detail
