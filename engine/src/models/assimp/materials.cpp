#include "base/ascii.hpp"
#include "base/message.hpp"
#include "models/assimp/scene.hpp"
#include "models/text/excerpt.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace deuce::detail {
namespace {

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

float withinUnit(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

/// These formats do not say how colours are encoded, and their programs show them as sRGB.
Color opaqueColorOf(aiColor4D color) { return {withinUnit(color.r), withinUnit(color.g), withinUnit(color.b)}; }

ImportedTexture textureNamed(const aiScene& scene, const std::string& name) {
    ImportedTexture texture{name};
    const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str());
    if (embedded == nullptr || embedded->pcData == nullptr || embedded->mWidth == 0) return texture;
    texture.embedded = true;
    if (embedded->mHeight == 0) {
        const auto* file = reinterpret_cast<const std::uint8_t*>(embedded->pcData);
        texture.bytes.assign(file, file + embedded->mWidth);
        return texture;
    }
    texture.size = {static_cast<int>(embedded->mWidth), static_cast<int>(embedded->mHeight)};
    for (const aiTexel& texel : std::span(embedded->pcData, std::size_t{embedded->mWidth} * embedded->mHeight)) {
        texture.bytes.insert(texture.bytes.end(), {texel.r, texel.g, texel.b, texel.a});
    }
    return texture;
}

/// One of a material's textures, and how it is laid on.
struct AssimpMap {
    aiTextureType type = aiTextureType_NONE;
    std::string name{};
    unsigned uvChannel = 0;
    glm::mat3 uvTransform{1}; ///< From Assimp's UVs to the engine's.
    Material::Mapping mapping{};
    float strength = 1;
};

Material::Wrap wrapOfAssimp(int mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) return Material::Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Material::Wrap::Mirror : Material::Wrap::Repeat;
}

AssimpMap readMap(const AssimpScene& source, const aiMaterial& material, aiTextureType type) {
    AssimpMap map{type, property(material, AI_MATKEY_TEXTURE(type, 0), aiString()).C_Str(),
                  static_cast<unsigned>(property(material, AI_MATKEY_UVWSRC(type, 0), 0))};
    map.mapping.wrapU = wrapOfAssimp(property(material, AI_MATKEY_MAPPINGMODE_U(type, 0), 0));
    map.mapping.wrapV = wrapOfAssimp(property(material, AI_MATKEY_MAPPINGMODE_V(type, 0), 0));
    const aiUVTransform transform = property(material, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform());
    glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
    glm::vec2 shift(transform.mTranslation.x, transform.mTranslation.y);
    if (source.extension == ".obj") {
        const MtlMap options = parseMtlMap(map.name);
        map.name = options.file;
        map.strength = options.bumpMultiplier;
        if (options.clamp) map.mapping.wrapU = map.mapping.wrapV = Material::Wrap::Clamp;
        scale = options.scale;
        shift = options.offset;
    }
    const float cosine = std::cos(transform.mRotation);
    const float sine = -std::sin(transform.mRotation);
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    map.uvTransform = flip * glm::mat3(scale.x * cosine, -scale.x * sine, 0, scale.y * sine, scale.y * cosine, 0,
                                       shift.x, shift.y, 1);
    return map;
}

class AssimpMaterialConverter {
public:
    AssimpMaterialConverter(const AssimpScene& source, const aiMaterial& original, ImportedModel& model)
        : source(source), original(original), model(model) {}

    AssimpMaterial convert() {
        ImportedMaterial& material = result.material;
        Material& values = material.values;
        values.color = opaqueColorOf(property(original, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)));
        // Exporters disagree on which end is transparent, and none means a surface that cannot be seen.
        const float opacity = withinUnit(property(original, AI_MATKEY_OPACITY, 1.0F));
        values.color.a = opacity > 0 ? opacity : 1;
        values.twoSided = property(original, AI_MATKEY_TWOSIDED, 0) != 0;
        values.emissive = opaqueColorOf(property(original, AI_MATKEY_COLOR_EMISSIVE, aiColor4D(0)));
        material.fallbackColor = values.color;
        result.usesVertexAlpha = source.extension == ".ply";
        readHighlight(values);

        result.uvTransform = readMap(source, original, aiTextureType_NONE).uvTransform;
        // A texture replaces its colour, which is often black or what the picture replaced.
        if (use(MapSlot::Base, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}))
            values.color = {1, 1, 1, values.color.a};
        if (use(MapSlot::Emissive, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR})) values.emissive = {1, 1, 1};
        if (const auto map =
                use(MapSlot::Normal, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT})) {
            material.mayHaveHeights = map->type == aiTextureType_HEIGHT;
            values.normalScale = std::clamp(map->strength, -1e6F, 1e6F);
        }
        warnOfOtherMaps();
        return result;
    }

private:
    void readHighlight(Material& values) const {
        const float shininess = property(original, AI_MATKEY_SHININESS, 0.0F);
        // Assimp fills in a highlight for COLLADA's Lambert materials too.
        const int shading = property(original, AI_MATKEY_SHADING_MODEL, int{aiShadingMode_Phong});
        const bool matt =
            source.extension == ".dae" && shading != aiShadingMode_Phong && shading != aiShadingMode_Blinn;
        if (!(shininess > 0) || matt) return;
        const Color color = opaqueColorOf(property(original, AI_MATKEY_COLOR_SPECULAR, aiColor4D(0)));
        values.specular =
            withinUnit(std::max({color.r, color.g, color.b}) * property(original, AI_MATKEY_SHININESS_STRENGTH, 1.0F));
        if (values.specular > 0) values.gloss = std::clamp(shininess, 1.0F, 10000.0F);
    }

    /// Fills a slot from the first of `types` that the material has.
    std::optional<AssimpMap> use(MapSlot slot, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            AssimpMap map = readMap(source, original, type);
            if (map.name.empty() || !placeMap(map)) continue;
            const auto known = std::find_if(model.textures.begin(), model.textures.end(),
                                            [&](const ImportedTexture& texture) { return texture.name == map.name; });
            result.material.map(slot) = {static_cast<std::uint32_t>(known - model.textures.begin()), map.mapping};
            if (known == model.textures.end()) model.textures.push_back(textureNamed(source.scene, map.name));
            usedNames.push_back(map.name);
            return map;
        }
        return std::nullopt;
    }

    /// The first map's transform goes into the UVs, and a later one is tiled and offset from that. False if it cannot
    /// be.
    bool placeMap(AssimpMap& map) {
        if (usedNames.empty()) {
            result.uvChannel = map.uvChannel;
            result.uvTransform = map.uvTransform;
        }
        if (map.uvChannel != result.uvChannel) return false;
        if (map.uvTransform == result.uvTransform) return true;
        const glm::mat3 relative = map.uvTransform * glm::inverse(result.uvTransform);
        map.mapping.tiling = {relative[0].x, relative[1].y};
        map.mapping.offset = relative[2];
        return std::abs(relative[0].y) + std::abs(relative[1].x) < 1e-4F &&
               glm::length(map.mapping.tiling) + glm::length(map.mapping.offset) < 1e9F;
    }

    /// A picture that is used already often stands in the ambient and opacity slots too, and adds nothing there.
    void warnOfOtherMaps() {
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
            const AssimpMap map = readMap(source, original, static_cast<aiTextureType>(type));
            if (original.GetTextureCount(map.type) > 1)
                model.warn("a material has layers of textures, and only the first is drawn");
            if (map.name.empty() || std::find(usedNames.begin(), usedNames.end(), map.name) != usedNames.end())
                continue;
            model.warn(message("its ", lowerCase(aiTextureTypeToString(map.type)), " map ", excerpt(map.name),
                               " is not drawn"));
        }
    }

    const AssimpScene& source;
    const aiMaterial& original;
    ImportedModel& model;
    AssimpMaterial result;
    std::vector<std::string> usedNames;
};

} // namespace

AssimpMaterial convertMaterial(const AssimpScene& source, const aiMesh& mesh, ImportedModel& model) {
    if (mesh.mMaterialIndex >= source.scene.mNumMaterials) return {};
    return AssimpMaterialConverter(source, *source.scene.mMaterials[mesh.mMaterialIndex], model).convert();
}

} // namespace deuce::detail
