#pragma once

#include "base/affine.hpp"
#include "resources/geometry.hpp"

#include <filesystem>
#include <string>
#include <tuple>

// A model as flat, checked data in the engine's frame. `fields` lists what travels from the reading process.

namespace deuce::detail {

inline constexpr std::size_t maxModelTriangles = 20'000'000;
inline constexpr std::size_t maxModelNodes = 1'000'000;
inline constexpr int maxModelLevels = 1000;
inline constexpr std::uint32_t noIndex = ~0U;

struct ImportedNode {
    std::string name{};
    std::uint32_t parent = noIndex; ///< An earlier node.
    Pose pose{};
    std::uint32_t mesh = noIndex;

    auto fields() { return std::tie(name, parent, pose, mesh); }
};

struct ImportedTexture {
    std::string name{};                ///< As the model wrote it.
    std::vector<std::uint8_t> bytes{}; ///< If it is embedded: a picture file, or else RGBA of `size`.
    Size size{};
    bool optional = false; ///< The model names none, so its absence is no fault.

    auto fields() { return std::tie(name, bytes, size, optional); }
};

struct ImportedMaterial {
    std::uint32_t texture = noIndex;
    bool ignoresAlpha = false; ///< The texture's alpha holds something other than opacity.
    Color color{1, 1, 1};
    Color fallbackColor{1, 1, 1}; ///< Stands in where the texture is missing.
    Color emissive{};
    float alphaCutoff = 0;
    bool lit = true;
    bool twoSided = false;
    bool nearest = false;
};

struct ImportedMesh {
    Geometry geometry{};
    ImportedMaterial material{};

    auto fields() { return std::tie(geometry.vertices, geometry.indices, material); }
};

struct ImportedModel {
    std::vector<ImportedNode> nodes;
    std::vector<ImportedMesh> meshes;
    std::vector<ImportedTexture> textures;
    std::vector<std::string> filesRead; ///< The model first, then its buffers and MTL files.
    std::vector<std::string> warnings;

    auto fields() { return std::tie(nodes, meshes, textures, filesRead, warnings); }
};

/// Reads it with Assimp, in this process. Throws BadContent.
ImportedModel importModel(const std::filesystem::path& path);

} // namespace deuce::detail
