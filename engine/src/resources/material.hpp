#pragma once

#include "base/argument_check.hpp"
#include "resources/geometry.hpp"

#include <deuce/materials/material.hpp>

#include <glm/mat3x2.hpp>

#include <array>

namespace deuce::detail {

/// What a Material::Map points at. Equal ones are one object.
struct MapData {
    Bitmap bitmap;
    std::optional<Material::Mapping> mapping;

    bool operator==(const MapData&) const = default;
};

struct ShaderAccess {
    static const std::shared_ptr<const ShaderData>& data(const Material::Shader& shader) { return shader.data; }
    static Material::Shader wrap(std::shared_ptr<const ShaderData> data) {
        Material::Shader shader;
        shader.data = std::move(data);
        return shader;
    }
};

/// One of a material's maps.
struct MapField {
    std::string_view name; ///< In Material, and in the shaders.
    Material::Map Material::*map;
};

inline constexpr std::array<MapField, 8> mapFields{{{"normalMap", &Material::normalMap},
                                                    {"metallicRoughnessMap", &Material::metallicRoughnessMap},
                                                    {"occlusionMap", &Material::occlusionMap},
                                                    {"emissiveMap", &Material::emissiveMap},
                                                    {"clearcoatMap", &Material::clearcoatMap},
                                                    {"clearcoatRoughnessMap", &Material::clearcoatRoughnessMap},
                                                    {"clearcoatNormalMap", &Material::clearcoatNormalMap},
                                                    {"transmissionMap", &Material::transmissionMap}}};

inline bool isPhysicallyBased(const Material& material) {
    return material.roughness || material.metallic > 0 || material.transmission > 0 || material.clearcoat > 0;
}

/// The layout of the material's `bitmap`, and of each map that has none of its own. Without Material::mapping, an
/// axis repeats if it is tiled or shifted, or if the geometry's UVs leave the picture.
Material::Mapping baseMapping(const Material& material, const Geometry& geometry);

/// From a vertex's (u, v, 1) to a place in the picture.
glm::mat3x2 uvTransform(const Material::Mapping& mapping);

void checkMaterial(const ArgumentCheck& check, const Material& material);

} // namespace deuce::detail
