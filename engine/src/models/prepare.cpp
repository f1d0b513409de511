#include "base/message.hpp"
#include "models/memory_budget.hpp"
#include "models/model_textures.hpp"
#include "models/prepared.hpp"
#include "models/text/excerpt.hpp"
#include "resources/pixels.hpp"
#include "systems/deformation/deformed_shape.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

struct SlotField {
    MapSlot slot;
    Material::Map Material::*field;
};

constexpr std::array<SlotField, 8> slotFields{{{MapSlot::Normal, &Material::normalMap},
                                               {MapSlot::MetallicRoughness, &Material::metallicRoughnessMap},
                                               {MapSlot::Occlusion, &Material::occlusionMap},
                                               {MapSlot::Emissive, &Material::emissiveMap},
                                               {MapSlot::Clearcoat, &Material::clearcoatMap},
                                               {MapSlot::ClearcoatRoughness, &Material::clearcoatRoughnessMap},
                                               {MapSlot::ClearcoatNormal, &Material::clearcoatNormalMap},
                                               {MapSlot::Transmission, &Material::transmissionMap}}};

Bitmap withoutAlpha(const Bitmap& bitmap) {
    std::vector<std::uint8_t> rgba(bitmap.rgba().begin(), bitmap.rgba().end());
    for (std::size_t at = 3; at < rgba.size(); at += 4) rgba[at] = 255;
    return BitmapAccess::adopt({bitmap.width(), bitmap.height()}, std::move(rgba));
}

/// Normals point out of the surface, which makes a map of them blue on the whole. A map of heights is grey.
bool looksLikeNormalMap(const Bitmap& bitmap) {
    const std::span<const std::uint8_t> rgba = bitmap.rgba();
    const std::size_t step = 4 * (rgba.size() / 4096 | 1U);
    int excess = 0;
    for (std::size_t at = 0; at < rgba.size(); at += step) excess += rgba[at + 2] - (rgba[at] + rgba[at + 1]) / 2 - 16;
    return excess > 0;
}

/// Gives materials their pictures. One that has to be converted is converted once, however many meshes have it.
class MaterialPreparer {
public:
    MaterialPreparer(const std::filesystem::path& path, ImportedModel& model) : model(model), textures(path, model) {}

    Material prepare(const ImportedMaterial& source, const Geometry& geometry) {
        Material material = source.values;
        const ImportedMap& base = source.map(MapSlot::Base);
        material.bitmap = textures.get(base, true);
        if (base && material.bitmap.empty()) material.color = source.fallbackColor;
        if (source.ignoresAlpha && isTranslucent(material.bitmap)) {
            Bitmap& opaque = opaqueBitmaps[base.texture];
            if (opaque.empty()) opaque = withoutAlpha(material.bitmap);
            material.bitmap = opaque;
        }
        // The plain fields serve where they can, so that a program may go on to change `tiling` and `offset`.
        Material::Mapping plain = base.mapping;
        if (!geometry.wraps) plain.wrapU = plain.wrapV = Material::Wrap::Repeat;
        material.filter = plain.filter;
        if (plain != Material::Mapping{.filter = plain.filter}) material.mapping = base.mapping;

        for (const SlotField& slot : slotFields) {
            const ImportedMap& map = source.map(slot.slot);
            const Bitmap bitmap = textures.get(map, slot.slot == MapSlot::Emissive);
            material.*slot.field =
                map.mapping == base.mapping ? Material::Map(bitmap) : Material::Map(bitmap, map.mapping);
        }
        // Without its map, the glow would cover everything.
        if (source.map(MapSlot::Emissive) && material.emissiveMap.empty()) material.emissive = {};
        if (source.mayHaveHeights && !material.normalMap.empty() && !looksLikeNormalMap(material.normalMap.bitmap())) {
            model.warn(message("its bump map ", excerpt(model.textures[source.map(MapSlot::Normal).texture].name),
                               " holds heights, and is not drawn; convert it to a normal map"));
            material.normalMap = {};
        }
        if (source.specularGlossiness && !material.metallicRoughnessMap.empty())
            convertSpecularGlossiness(source, material);
        return material;
    }

private:
    struct Conversion {
        SpecularGlossiness factors;
        Bitmap diffuse;
        Bitmap specularGlossiness;
        MetallicRoughnessMaps maps;
    };

    void convertSpecularGlossiness(const ImportedMaterial& source, Material& material) {
        const SpecularGlossiness& factors = *source.specularGlossiness;
        const Bitmap specular = material.metallicRoughnessMap.bitmap();
        auto known = std::find_if(conversions.begin(), conversions.end(), [&](const Conversion& other) {
            return other.factors == factors && other.diffuse == material.bitmap && other.specularGlossiness == specular;
        });
        if (known == conversions.end()) {
            budget.spend(std::max(material.bitmap.rgba().size(), specular.rgba().size()), 2);
            known = conversions.insert(
                known, {factors, material.bitmap, specular, toMetallicRoughness(factors, material.bitmap, specular)});
        }
        if (material.bitmap.empty()) material.mapping = source.map(MapSlot::MetallicRoughness).mapping;
        material.bitmap = known->maps.baseColor;
        material.metallicRoughnessMap = known->maps.metallicRoughness;
        material.color = {1, 1, 1, material.color.a};
        material.metallic = 1;
        material.roughness = 1;
    }

    ImportedModel& model;
    ModelTextures textures;
    std::map<std::uint32_t, Bitmap> opaqueBitmaps;
    std::vector<Conversion> conversions;
    MemoryBudget budget{std::uint64_t{1} << 32U}; // Many materials could each convert one large picture.
};

} // namespace

PreparedModel prepareModel(const std::filesystem::path& path, ImportedModel imported) {
    PreparedModel model;
    MaterialPreparer materials(path, imported);
    for (ImportedMesh& mesh : imported.meshes) {
        const SharedGeometry geometry = internGeometry(std::move(mesh.geometry));
        const bool deforms = !geometry->joints.empty() || !geometry->morphTargets.empty();
        model.meshes.push_back({geometry, materials.prepare(mesh.material, *geometry),
                                deforms ? std::make_shared<const InfluenceBounds>(*geometry) : nullptr});
    }
    model.nodes = std::move(imported.nodes);
    model.deformations = std::move(imported.deformations);
    model.animations = std::move(imported.animations);
    model.files.assign(imported.filesRead.begin(), imported.filesRead.end());
    model.files.push_back(path);
    model.warnings = std::move(imported.warnings);
    model.missesFiles = imported.missesFiles;
    return model;
}

} // namespace deuce::detail
