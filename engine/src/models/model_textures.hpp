#pragma once

#include "models/imported.hpp"

#include <map>

namespace deuce::detail {

/// Finds and decodes a model's textures, each on first use.
class ModelTextures {
public:
    /// `path` is the model's. Warnings and the files that are read are added to `model`.
    ModelTextures(const std::filesystem::path& path, ImportedModel& model);

    /// Empty if there is no texture, or if it cannot be loaded. A texture that holds data ignores its colour profile.
    Bitmap get(const ImportedMap& map, bool holdsColors);

private:
    Bitmap load(const ImportedTexture& texture, bool appliesProfile);

    ImportedModel& model;
    std::vector<std::filesystem::path> folders;
    std::map<std::pair<std::uint32_t, bool>, Bitmap> bitmaps;
};

} // namespace deuce::detail
