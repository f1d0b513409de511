#include "resources/batch_key.hpp"

#include "base/interner.hpp"
#include "resources/material.hpp"
#include "resources/pixels.hpp"

namespace deuce::detail {

std::size_t hashBatchKey(const Geometry* geometry, const Material& material) {
    const auto address = [](const Bitmap& bitmap) {
        return std::hash<const void*>{}(BitmapAccess::pixels(bitmap).get());
    };
    std::size_t hash = mixHash(std::hash<const void*>{}(geometry), address(material.bitmap));
    // The numbers are hashed as one weighted sum, since every shape that is added comes through here.
    double sum = 0;
    const auto add = [&](double first, double second, double third) {
        sum = sum * 1.37 + (first + 3.14159 * second + 7.38906 * third);
    };
    for (const Color color : {material.emissive, material.outlineColor}) add(color.r, color.g, color.b);
    add(material.tiling.x, material.offset.x, material.specular);
    add(material.tiling.y, material.offset.y, material.gloss);
    add(material.outline, material.reflection, material.alphaCutoff);
    add(material.metallic, material.roughness.value_or(0), material.transmission);
    add(material.clearcoat, material.clearcoatRoughness, material.ior);
    add(material.emissiveStrength, material.normalScale, material.occlusionStrength);
    if (const auto& mapping = material.mapping) {
        add(mapping->offset.x, mapping->offset.y, mapping->rotation);
        add(mapping->tiling.x, mapping->tiling.y, 0);
    }
    if (const auto& back = material.back) {
        add(back->color.r, back->color.g, back->color.b + 5.0 * back->color.a);
        hash = mixHash(hash, address(back->bitmap));
    }
    for (const MapField& field : mapFields) {
        if (!(material.*field.map).empty()) hash = mixHash(hash, address((material.*field.map).bitmap()));
    }
    hash = mixHash(hash, std::hash<const void*>{}(ShaderAccess::data(material.shader).get()));
    return mixHash(hash, std::hash<double>{}(sum));
}

} // namespace deuce::detail
