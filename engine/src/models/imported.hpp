#pragma once

#include "base/affine.hpp"
#include "models/animation/clips.hpp"
#include "models/specular_glossiness.hpp"
#include "models/split_transform.hpp"
#include "resources/geometry.hpp"

#include <deuce/materials/material.hpp>

#include <filesystem>
#include <string>
#include <tuple>

// A model as flat, checked data in the engine's frame. `fields` lists what travels back from Assimp's process.

namespace deuce::detail {

struct Skin;

inline constexpr std::size_t maxModelTriangles = 20'000'000;
inline constexpr std::size_t maxModelNodes = 1'000'000;
inline constexpr int maxModelLevels = 1000;
inline constexpr std::uint32_t noIndex = ~0U;

struct ImportedNode {
    std::string name{};
    std::uint32_t parent = noIndex; ///< An earlier node, or noIndex for the model's own group.
    Pose pose{};
    std::uint32_t mesh = noIndex;

    auto fields() { return std::tie(name, parent, pose, mesh); }
};

/// A DeformedShape, with indices for nodes.
struct ImportedDeformation {
    std::uint32_t node = noIndex;
    std::shared_ptr<const Skin> skin{};
    std::vector<std::uint32_t> joints{}; ///< noIndex for one that is not in the model.
    std::uint32_t anchor = noIndex;      ///< noIndex for the model's own group.
    std::vector<float> weights{};
};

struct ImportedTexture {
    std::string name{};                ///< As the model wrote it.
    std::vector<std::uint8_t> bytes{}; ///< If it is embedded: a picture file, or else RGBA of `size`.
    Size size{};
    bool embedded = false;
    bool optional = false; ///< The name is a guess, so a missing file needs no warning.

    auto fields() { return std::tie(name, bytes, size, embedded, optional); }
};

/// Material::bitmap, and then its maps.
enum class MapSlot : std::uint8_t {
    Base,
    Normal,
    MetallicRoughness,
    Occlusion,
    Emissive,
    Clearcoat,
    ClearcoatRoughness,
    ClearcoatNormal,
    Transmission,
};

struct ImportedMap {
    std::uint32_t texture = noIndex;
    Material::Mapping mapping{};

    explicit operator bool() const { return texture != noIndex; }
};

struct ImportedMaterial {
    Material values{}; ///< With no pictures yet.
    std::array<ImportedMap, static_cast<std::size_t>(MapSlot::Transmission) + 1> maps{};
    Color fallbackColor{1, 1, 1}; ///< Used if the base texture is missing.
    bool ignoresAlpha = false;    ///< The base texture's alpha holds something other than opacity.
    bool mayHaveHeights = false;  ///< The file calls the normal map a bump map, which may also be a map of heights.
    /// If set, the base and metallic-roughness slots hold the diffuse and specular-glossiness textures.
    std::optional<SpecularGlossiness> specularGlossiness{};

    ImportedMap& map(MapSlot slot) { return maps[static_cast<std::size_t>(slot)]; }
    [[nodiscard]] const ImportedMap& map(MapSlot slot) const { return maps[static_cast<std::size_t>(slot)]; }
    auto fields() {
        return std::tie(values.color, values.twoSided, values.specular, values.gloss, values.emissive,
                        values.normalScale, maps, fallbackColor, mayHaveHeights);
    }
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
    std::vector<ImportedDeformation> deformations;
    ClipSet animations;
    std::vector<std::string> filesRead; ///< Besides the model's own: its buffers and MTL files.
    std::vector<std::string> warnings;
    bool missesFiles = false; ///< A file that it names could not be read.
    bool appliesColorProfiles = true;

    /// Returns its index. Throws BadContent past the limit.
    std::uint32_t addNode(ImportedNode node);
    /// Adds a warning, unless it is there already.
    void warn(std::string text);

    auto fields() { return std::tie(nodes, meshes, textures, filesRead, warnings, missesFiles); }
};

/// Throws BadContent, which names the matrix's owner, unless a node can hold the matrix.
void checkNodeTransform(const glm::dmat4& matrix, std::string_view name);

/// Reads a model with the reader for its format. Throws BadContent.
ImportedModel importModel(const std::filesystem::path& path);

} // namespace deuce::detail
