#include "resources/batch_key.hpp"

#include "base/interner.hpp"
#include "resources/pixels.hpp"

namespace deuce::detail {

std::size_t hashBatchKey(const Geometry* geometry, const Material& material) {
    const BackFace back = material.back.value_or(BackFace{});
    std::size_t hash = std::hash<const void*>{}(geometry);
    const auto addNumber = [&](double number) { hash = mixHash(hash, std::hash<double>{}(number)); };
    for (const Bitmap* bitmap : {&material.bitmap, &back.bitmap}) {
        hash = mixHash(hash, std::hash<const void*>{}(BitmapAccess::pixels(*bitmap).get()));
    }
    for (const Color color : {material.emissive, material.outlineColor, back.color}) {
        addNumber(color.r + 257.0 * color.g + 66049.0 * color.b + 0.001 * color.a);
    }
    for (const glm::vec2 pair : {material.tiling, material.offset}) addNumber(pair.x + 1021.0 * pair.y);
    for (const double number :
         {material.specular, material.gloss, material.outline, material.reflection, material.alphaCutoff}) {
        addNumber(number);
    }
    return hash;
}

} // namespace deuce::detail
