#include "resources/material.hpp"

#include "base/interner.hpp"
#include "resources/pixels.hpp"

#include <cmath>

namespace deuce {

using namespace detail;

namespace {

std::shared_ptr<const MapData> internMap(MapData map) {
    static Interner<MapData> all;
    if (map.bitmap.empty()) return nullptr;
    std::size_t hash = std::hash<const void*>{}(BitmapAccess::pixels(map.bitmap).get());
    if (map.mapping) {
        const glm::vec2 blend = map.mapping->offset + 257.0F * map.mapping->tiling;
        hash = mixHash(hash, std::hash<double>{}(blend.x + 1021.0 * blend.y + map.mapping->rotation));
    }
    return all.intern(std::move(map), hash);
}

void checkMapping(const ArgumentCheck& check, std::string_view field, const Material::Mapping& mapping) {
    check.finite(message(field, ".tiling"), mapping.tiling);
    check.finite(message(field, ".offset"), mapping.offset);
    check.finite(message(field, ".rotation"), mapping.rotation);
    for (const Material::Wrap wrap : {mapping.wrapU, mapping.wrapV}) {
        check.range(message(field, ".wrap"), static_cast<int>(wrap), 0, static_cast<int>(Material::Wrap::Mirror));
    }
    check.range(message(field, ".uvSet"), mapping.uvSet, 0, 1);
}

} // namespace

Material::Map::Map(const Bitmap& bitmap) : data(internMap({bitmap, std::nullopt})) {}

Material::Map::Map(const Bitmap& bitmap, const Mapping& mapping) : data(internMap({bitmap, mapping})) {}

const Bitmap& Material::Map::bitmap() const {
    static const Bitmap noPicture;
    return data ? data->bitmap : noPicture;
}

std::optional<Material::Mapping> Material::Map::mapping() const { return data ? data->mapping : std::nullopt; }

Material::Mapping detail::baseMapping(const Material& material, const Geometry& geometry) {
    if (material.mapping) return *material.mapping;
    const auto wrapAlong = [&](int axis, bool isClosed) {
        const bool repeats = isClosed || geometry.wraps || material.tiling[axis] != 1 || material.offset[axis] != 0;
        return repeats ? Material::Wrap::Repeat : Material::Wrap::Clamp;
    };
    return {.tiling = material.tiling,
            .offset = material.offset,
            .wrapU = wrapAlong(0, geometry.type == GeometryType::Sphere),
            .wrapV = wrapAlong(1, false),
            .filter = material.filter};
}

glm::mat3x2 detail::uvTransform(const Material::Mapping& mapping) {
    if (mapping.rotation == 0) return {{mapping.tiling.x, 0}, {0, mapping.tiling.y}, mapping.offset};
    const glm::vec2 turn(unitCircle(std::fmod(mapping.rotation, 360) / 360));
    return {glm::vec2(turn.x, -turn.y) * mapping.tiling.x, glm::vec2(turn.y, turn.x) * mapping.tiling.y,
            mapping.offset};
}

void detail::checkMaterial(const ArgumentCheck& check, const Material& material) {
    check.color("color", material.color);
    check.range("specular", material.specular, 0, 1);
    check.range("gloss", material.gloss, 1, 10000);
    check.color("emissive", material.emissive);
    check.range("shading", static_cast<int>(material.shading), 0, static_cast<int>(Shading::Cel));
    check.range("outline", material.outline, 0, 100);
    check.color("outlineColor", material.outlineColor);
    check.range("reflection", material.reflection, 0, 1);
    check.finite("tiling", material.tiling);
    check.finite("offset", material.offset);
    check.range("alphaCutoff", material.alphaCutoff, 0, 1);
    if (material.back) check.color("back.color", material.back->color);

    check.range("metallic", material.metallic, 0, 1);
    if (material.roughness) check.range("roughness", *material.roughness, 0, 1);
    check.range("transmission", material.transmission, 0, 1);
    check.range("ior", material.ior, 1, 1000);
    check.range("clearcoat", material.clearcoat, 0, 1);
    check.range("normalScale", material.normalScale, -1e6, 1e6);
    check.range("occlusionStrength", material.occlusionStrength, 0, 1);
    check.range("emissiveStrength", material.emissiveStrength, 0, 1e6);
    check.range("clearcoatRoughness", material.clearcoatRoughness, 0, 1);
    check.range("clearcoatNormalScale", material.clearcoatNormalScale, -1e6, 1e6);
    if (material.mapping) checkMapping(check, "mapping", *material.mapping);
    for (const MapField& field : mapFields) {
        const Material::Map& map = material.*field.map;
        if (map.empty()) continue;
        if (const auto mapping = map.mapping()) checkMapping(check, field.name, *mapping);
    }
}

} // namespace deuce
