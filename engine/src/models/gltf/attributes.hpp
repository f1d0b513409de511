#pragma once

#include "models/gltf/reader.hpp"

namespace deuce::detail {

/// A primitive's indices and vertex attributes, whether they are plain accessors or compressed with Draco.
class GltfAttributes {
public:
    GltfAttributes(GltfReader& reader, const gltf::Primitive& primitive);

    /// Empty if the primitive has no such attribute. Throws BadContent unless it has `count` elements of a valid size.
    [[nodiscard]] std::optional<GltfAccessor> find(const std::string& name, int minComponents, int maxComponents,
                                                   std::size_t count) const;

    std::optional<GltfAccessor> indices;

private:
    void decodeDraco(GltfValue extension);

    GltfReader& reader;
    const gltf::Primitive& primitive;
    std::map<std::string, GltfAccessor> decoded;
};

} // namespace deuce::detail
