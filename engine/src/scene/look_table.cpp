#include "scene/look_table.hpp"

#include "base/shared_values.hpp"
#include "materials/pixels.hpp"

#include <bit>

namespace deuce::detail {
namespace {

std::size_t hashLook(const Geometry* geometry, const Material& material) {
    const BackFace back = material.back.value_or(BackFace{});
    std::size_t hash = std::hash<const void*>{}(geometry);
    const auto addNumber = [&](double number) { hash = mixHash(hash, std::bit_cast<std::uint64_t>(number + 0.0)); };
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

} // namespace

Index LookTable::acquire(const SharedGeometry& geometry, Material material) {
    material.color = {1, 1, 1, 1};
    const std::size_t hash = hashLook(geometry.get(), material);
    for (auto [entry, end] = byHash.equal_range(hash); entry != end; ++entry) {
        Look& look = looks[entry->second];
        if (look.geometry == geometry && look.material == material) {
            ++look.users;
            return entry->second;
        }
    }
    // Copied first, as `geometry` may lie in the array that take() moves.
    Look look{geometry, std::move(material), hash, 1};
    const Index index = looks.take();
    looks[index] = std::move(look);
    byHash.emplace(hash, index);
    return index;
}

void LookTable::release(Index look) {
    if (look == none || --looks[look].users > 0) return;
    auto entry = byHash.equal_range(looks[look].hash).first;
    while (entry->second != look) ++entry;
    byHash.erase(entry);
    looks[look] = {};
    looks.release(look);
}

} // namespace deuce::detail
