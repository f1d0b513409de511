#pragma once

#include "models/gltf/reader.hpp"

#include <glm/mat3x2.hpp>

#include <array>

namespace deuce::detail {

/// A material, and what it asks of the vertices.
struct GltfMaterial {
    ImportedMaterial material{};
    std::array<int, 2> uvSets{0, -1}; ///< The TEXCOORD attribute for each of a geometry's two sets; -1 for none.
    glm::mat3x2 uvTransform{1};       ///< Applied to the first set, where all of the textures share one transform.
    bool usesVertexAlpha = false;
};

/// Converts materials on first use, and adds the images that they need to the model.
class GltfMaterials {
public:
    explicit GltfMaterials(GltfReader& reader) : reader(reader) {}

    /// glTF's default material for an index of -1.
    const GltfMaterial& get(int index);

private:
    GltfMaterial convert(const gltf::Material& source);
    void convertExtensions(const gltf::Material& source, ImportedMaterial& material);
    void convertSpecularGlossiness(GltfValue extension, ImportedMaterial& material);
    void assignUvSets(GltfMaterial& result);
    ImportedMap map(int texture, int uvSet, GltfValue transform);
    ImportedMap map(GltfValue info);
    template <class Info>
    ImportedMap map(const Info& info) {
        return map(info.index, info.texCoord, {info.extensions, "KHR_texture_transform"});
    }
    std::uint32_t image(int index);

    GltfReader& reader;
    std::map<int, GltfMaterial> materials;
    std::map<int, std::uint32_t> images;
};

} // namespace deuce::detail
