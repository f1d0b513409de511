#pragma once

#include "models/imported.hpp"

#include <deuce/scene/node.hpp>

namespace deuce::detail {

struct InfluenceBounds;

struct PreparedMesh {
    SharedGeometry geometry;
    Material material;
    std::shared_ptr<const InfluenceBounds> influences; ///< Null unless it has joints or morph targets.
};

/// A model that can be added to a scene without fail. Its copies share it.
struct PreparedModel {
    std::vector<ImportedNode> nodes;
    std::vector<PreparedMesh> meshes;
    std::vector<ImportedDeformation> deformations;
    ClipSet animations;
    std::vector<std::filesystem::path> files; ///< All that it was made from.
    std::vector<std::string> warnings;
    bool missesFiles = false;
};

/// The component of a group that loadModel returned.
struct ModelInstance {
    std::shared_ptr<const PreparedModel> model;
    std::vector<Node> nodes; ///< In the order of the model's own.
};

/// Shares the geometry of the model at `path`, and finds and decodes its textures.
PreparedModel prepareModel(const std::filesystem::path& path, ImportedModel imported);

/// Reads and prepares a model, unless a scene still has a copy from the same unchanged files. Throws BadContent.
std::shared_ptr<const PreparedModel> cachedModel(const std::filesystem::path& path);

/// Adds a copy of the model below `parent`, as a group of that name.
Group addModel(Node parent, std::string_view name, const std::shared_ptr<const PreparedModel>& model);

} // namespace deuce::detail
