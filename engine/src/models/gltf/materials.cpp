#include "models/gltf/materials.hpp"

#include "base/srgb.hpp"
#include "models/specular_glossiness.hpp"
#include "resources/material.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace deuce::detail {
namespace {

double clampedFactor(double value) { return std::clamp(value, 0.0, 1.0); }

double clampedScale(double value) { return std::clamp(value, -1e6, 1e6); }

/// glTF's colours are linear.
Color colorOfFactor(glm::dvec4 linear) {
    const auto channel = [](double value) { return value >= 1 ? 1 : toSrgb(static_cast<float>(clampedFactor(value))); };
    return {channel(linear.r), channel(linear.g), channel(linear.b), static_cast<float>(clampedFactor(linear.a))};
}

Color colorOfFactor(std::vector<double> linear, double fallback) {
    linear.resize(3 + (linear.size() > 3 ? 1 : 0), fallback);
    return colorOfFactor({linear[0], linear[1], linear[2], linear.size() > 3 ? linear[3] : 1});
}

Material::Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Material::Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Material::Wrap::Mirror : Material::Wrap::Repeat;
}

bool sameUvs(const Material::Mapping& one, const Material::Mapping& other) {
    return one.uvSet == other.uvSet && uvTransform(one) == uvTransform(other);
}

} // namespace

const GltfMaterial& GltfMaterials::get(int index) {
    if (!materials.contains(index)) {
        materials.emplace(index, index < 0 ? convert({}) : convert(gltfItem(reader.json.materials, index, "material")));
    }
    return materials[index];
}

std::uint32_t GltfMaterials::image(int index) {
    if (const auto known = images.find(index); known != images.end()) return known->second;
    const GltfSource& source = gltfItem(reader.document.images, index, "image");
    ImportedTexture texture{.name = message("image ", index), .embedded = true};
    if (source.bufferView >= 0) {
        const Bytes bytes = reader.bufferView(source.bufferView);
        reader.budget.spend(bytes.size(), 1);
        texture.bytes.assign(bytes.begin(), bytes.end());
    } else if (auto bytes = GltfReader::decodeDataUri(source.uri)) {
        texture.bytes = std::move(*bytes);
    } else {
        texture = {.name = source.uri};
    }
    reader.model.textures.push_back(std::move(texture));
    return images[index] = static_cast<std::uint32_t>(reader.model.textures.size() - 1);
}

ImportedMap GltfMaterials::map(int texture, int uvSet, GltfValue transform) {
    if (texture < 0) return {};
    const gltf::Texture& source = gltfItem(reader.json.textures, texture, "texture");
    const int index = GltfValue(source.extensions, "EXT_texture_webp")["source"].whole(source.source);
    if (index < 0) {
        reader.model.warn("a texture has no PNG, JPEG or WebP image, and is left out");
        return {};
    }
    const gltf::Sampler sampler =
        source.sampler < 0 ? gltf::Sampler() : gltfItem(reader.json.samplers, source.sampler, "sampler");
    const auto bounded = [](glm::dvec2 value) { return glm::vec2(glm::clamp(value, -1e9, 1e9)); };
    return {image(index),
            {.tiling = bounded(transform["scale"].vector(glm::dvec2(1))),
             .offset = bounded(transform["offset"].vector(glm::dvec2(0))),
             .rotation = glm::degrees(clampedScale(transform["rotation"].number(0))),
             .wrapU = wrapOf(sampler.wrapS),
             .wrapV = wrapOf(sampler.wrapT),
             .filter = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? Filter::Nearest : Filter::Smooth,
             .uvSet = transform["texCoord"].whole(uvSet)}};
}

ImportedMap GltfMaterials::map(GltfValue info) {
    return map(info["index"].whole(), info["texCoord"].whole(0), info["extensions"]["KHR_texture_transform"]);
}

void GltfMaterials::convertSpecularGlossiness(GltfValue extension, ImportedMaterial& material) {
    const glm::dvec4 diffuse = glm::clamp(extension["diffuseFactor"].vector(glm::dvec4(1)), 0.0, 1.0);
    const glm::dvec3 specular = glm::clamp(extension["specularFactor"].vector(glm::dvec3(1)), 0.0, 1.0);
    const SpecularGlossiness factors{glm::vec3(diffuse), specular,
                                     static_cast<float>(clampedFactor(extension["glossinessFactor"].number(1)))};
    const MetallicRoughness converted = toMetallicRoughness(factors);
    material.values.color = colorOfFactor(glm::dvec4(converted.baseColor, diffuse.a));
    material.values.metallic = converted.metallic;
    material.values.roughness = converted.roughness;
    material.map(MapSlot::Base) = map(extension["diffuseTexture"]);
    material.map(MapSlot::MetallicRoughness) = map(extension["specularGlossinessTexture"]);
    if (material.map(MapSlot::MetallicRoughness)) material.specularGlossiness = factors;
}

void GltfMaterials::convertExtensions(const gltf::Material& source, ImportedMaterial& material) {
    const auto extension = [&](const char* name) {
        return GltfValue(source.extensions, message("KHR_materials_", name));
    };
    Material& values = material.values;
    values.emissiveStrength = std::clamp(extension("emissive_strength")["emissiveStrength"].number(1), 0.0, 1e6);
    const double ior = extension("ior")["ior"].number(values.ior);
    values.ior = ior == 0 ? 1000 : std::clamp(ior, 1.0, 1000.0); // 0 stands for infinity.

    values.transmission = clampedFactor(extension("transmission")["transmissionFactor"].number(0));
    if (values.transmission > 0)
        material.map(MapSlot::Transmission) = map(extension("transmission")["transmissionTexture"]);

    const GltfValue clearcoat = extension("clearcoat");
    values.clearcoat = clampedFactor(clearcoat["clearcoatFactor"].number(0));
    if (values.clearcoat == 0) return;
    values.clearcoatRoughness = clampedFactor(clearcoat["clearcoatRoughnessFactor"].number(0));
    values.clearcoatNormalScale = clampedScale(clearcoat["clearcoatNormalTexture"]["scale"].number(1));
    material.map(MapSlot::Clearcoat) = map(clearcoat["clearcoatTexture"]);
    material.map(MapSlot::ClearcoatRoughness) = map(clearcoat["clearcoatRoughnessTexture"]);
    material.map(MapSlot::ClearcoatNormal) = map(clearcoat["clearcoatNormalTexture"]);
}

// A transform that every texture shares goes into the UVs, which leaves `tiling` and `offset` free for the program.
void GltfMaterials::assignUvSets(GltfMaterial& result) {
    auto& maps = result.material.maps;
    const auto* first =
        std::find_if(maps.data(), maps.data() + maps.size(), [](const ImportedMap& map) { return bool{map}; });
    if (first == maps.data() + maps.size()) return;
    const Material::Mapping shared = first->mapping;
    const bool allShare = std::all_of(maps.begin(), maps.end(),
                                      [&](const ImportedMap& map) { return !map || sameUvs(map.mapping, shared); });
    result.uvSets[0] = shared.uvSet;
    if (allShare) result.uvTransform = uvTransform(shared);
    for (ImportedMap& map : maps) {
        Material::Mapping& mapping = map.mapping;
        if (!map) continue;
        if (allShare) {
            mapping = {.wrapU = mapping.wrapU, .wrapV = mapping.wrapV, .filter = mapping.filter};
        } else if (mapping.uvSet == shared.uvSet) {
            mapping.uvSet = 0;
        } else if (result.uvSets[1] < 0 || result.uvSets[1] == mapping.uvSet) {
            result.uvSets[1] = std::exchange(mapping.uvSet, 1);
        } else {
            reader.model.warn("a material uses more than two UV sets, and the textures on the others are left out");
            map = {};
        }
    }
}

GltfMaterial GltfMaterials::convert(const gltf::Material& source) {
    GltfMaterial result;
    ImportedMaterial& material = result.material;
    Material& values = material.values;
    const gltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    values.lit = !GltfValue(source.extensions, "KHR_materials_unlit");
    values.twoSided = source.doubleSided;
    if (const GltfValue legacy{source.extensions, "KHR_materials_pbrSpecularGlossiness"}; legacy && values.lit) {
        convertSpecularGlossiness(legacy, material);
    } else {
        values.color = colorOfFactor(pbr.baseColorFactor, 1);
        material.map(MapSlot::Base) = map(pbr.baseColorTexture);
        if (values.lit) {
            values.metallic = clampedFactor(pbr.metallicFactor);
            values.roughness = clampedFactor(pbr.roughnessFactor);
            material.map(MapSlot::MetallicRoughness) = map(pbr.metallicRoughnessTexture);
        }
    }
    if (values.lit) {
        values.emissive = colorOfFactor(source.emissiveFactor, 0);
        values.normalScale = clampedScale(source.normalTexture.scale);
        values.occlusionStrength = clampedFactor(source.occlusionTexture.strength);
        material.map(MapSlot::Normal) = map(source.normalTexture);
        material.map(MapSlot::Occlusion) = map(source.occlusionTexture);
        material.map(MapSlot::Emissive) = map(source.emissiveTexture);
        convertExtensions(source, material);
    }

    if (source.alphaMode == "MASK") values.alphaCutoff = clampedFactor(source.alphaCutoff);
    result.usesVertexAlpha = source.alphaMode == "BLEND" || values.alphaCutoff > 0;
    material.ignoresAlpha = !result.usesVertexAlpha;
    if (material.ignoresAlpha) values.color.a = 1;
    material.fallbackColor = values.color;
    assignUvSets(result);
    return result;
}

} // namespace deuce::detail
