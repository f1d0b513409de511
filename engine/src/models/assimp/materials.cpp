#include "base/srgb.hpp"
#include "models/assimp/scene.hpp"

#include <assimp/GltfMaterial.h>

#include <algorithm>
#include <span>

namespace deuce::detail {
namespace {

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

float withinUnit(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

/// glTF's colours are linear. The other formats say nothing, and their programs show them as sRGB.
Color colorFrom(const AssimpScene& source, aiColor4D color) {
    const auto channel = [&](float value) { return withinUnit(source.isGltf() ? toSrgb(value) : value); };
    return {channel(color.r), channel(color.g), channel(color.b), withinUnit(color.a)};
}

ImportedTexture textureNamed(const AssimpScene& source, const std::string& name) {
    if (name == "$texture_dummy.bmp") { // Assimp's word for an MD2 with no skin.
        return {.name = source.fileName, .optional = true};
    }
    ImportedTexture texture{name};
    const aiTexture* embedded = source.scene.GetEmbeddedTexture(name.c_str());
    if (embedded == nullptr || embedded->pcData == nullptr) return texture;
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

std::uint32_t textureIndex(const AssimpScene& source, const std::string& name, std::vector<ImportedTexture>& textures) {
    const auto known =
        std::find_if(textures.begin(), textures.end(), [&](const auto& texture) { return texture.name == name; });
    const auto index = static_cast<std::uint32_t>(known - textures.begin());
    if (known == textures.end()) textures.push_back(textureNamed(source, name));
    return index;
}

glm::mat3 uvTransformOf(const AssimpScene& source, const aiUVTransform& original) {
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    const glm::vec2 scale(original.mScaling.x, original.mScaling.y);
    const glm::vec2 shift(original.mTranslation.x, original.mTranslation.y);
    const float cosine = std::cos(original.mRotation);
    const float sine = -std::sin(original.mRotation);
    glm::mat3 transform(scale.x * cosine, -scale.x * sine, 0, scale.y * sine, scale.y * cosine, 0, shift.x, shift.y, 1);
    if (!source.isGltf()) return flip * transform;
    // Assimp moves glTF's origin to the centre, and this moves it back.
    transform[2].x = shift.x - scale.x * (sine - cosine + 1) / 2;
    transform[2].y = scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - shift.y;
    return transform * flip;
}

/// A black surface with a glowing picture is how exporters write one that is unlit.
aiTextureType textureToShow(const aiMaterial& material, Color color) {
    for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}) {
        if (material.GetTextureCount(type) > 0) return type;
    }
    return color == Color{0, 0, 0, color.a} ? aiTextureType_EMISSIVE : aiTextureType_DIFFUSE;
}

void applyGltfAlpha(const aiMaterial& material, AssimpMaterial& result) {
    const std::string mode = property(material, AI_MATKEY_GLTF_ALPHAMODE, aiString("OPAQUE")).C_Str();
    if (mode == "MASK") result.material.alphaCutoff = withinUnit(property(material, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F));
    result.usesVertexAlpha = mode == "BLEND" || result.material.alphaCutoff > 0;
    result.material.ignoresAlpha = !result.usesVertexAlpha;
    if (!result.usesVertexAlpha) result.material.color.a = 1;
}

} // namespace

AssimpMaterial convertMaterial(const AssimpScene& source, const aiMesh& mesh, std::vector<ImportedTexture>& textures) {
    AssimpMaterial result;
    if (mesh.mMaterialIndex >= source.scene.mNumMaterials) return result;
    const aiMaterial& original = *source.scene.mMaterials[mesh.mMaterialIndex];
    ImportedMaterial& material = result.material;
    material.color = colorFrom(source, property(original, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)));
    material.twoSided = property(original, AI_MATKEY_TWOSIDED, 0) != 0;
    // A glow that a picture should shape would cover everything.
    if (original.GetTextureCount(aiTextureType_EMISSIVE) + original.GetTextureCount(aiTextureType_EMISSION_COLOR) ==
        0) {
        material.emissive = colorFrom(source, property(original, AI_MATKEY_COLOR_EMISSIVE, aiColor4D(0)));
        material.emissive.a = 1;
    }
    if (source.isGltf()) {
        applyGltfAlpha(original, result);
        material.lit = property(original, AI_MATKEY_SHADING_MODEL, 0) != aiShadingMode_Unlit;
    } else {
        // Exporters disagree on which end is clear, and none means a surface that cannot be seen.
        const float opacity = withinUnit(property(original, AI_MATKEY_OPACITY, 1.0F));
        material.color.a = opacity > 0 ? opacity : 1;
        result.usesVertexAlpha = source.extension == ".ply";
    }
    material.fallbackColor = material.color;

    const aiTextureType type = textureToShow(original, material.color);
    const std::string name = property(original, AI_MATKEY_TEXTURE(type, 0), aiString()).C_Str();
    if (name.empty()) return result;
    material.texture = textureIndex(source, name, textures);
    // Only in glTF is the colour sure to be meant as a tint. Elsewhere it is often black, or what the picture replaced.
    if (!source.isGltf() || type == aiTextureType_EMISSIVE) material.color = {1, 1, 1, material.color.a};
    if (type == aiTextureType_EMISSIVE) material.lit = false;
    constexpr int gltfNearest = 9728;
    material.nearest = property(original, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), 0) == gltfNearest;
    result.uvChannel = static_cast<unsigned>(property(original, AI_MATKEY_UVWSRC(type, 0), 0));
    result.uvTransform = uvTransformOf(source, property(original, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform()));
    return result;
}

} // namespace deuce::detail
