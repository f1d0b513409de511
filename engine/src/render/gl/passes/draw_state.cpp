#include "render/gl/passes/draw_state.hpp"

#include "base/srgb.hpp"
#include "render/frame/batch_traits.hpp"
#include "resources/material.hpp"

#include <numbers>

namespace deuce::detail {

namespace {

/// An alpha from here up counts as solid.
constexpr float solidAlpha = 0.998F;

ShaderKind shaderKindOf(const Batch& batch) {
    if (isPoint(batch.queue)) return ShaderKind::BallPoint;
    if (isRayCast(*batch.key)) return ShaderKind::BallQuad;
    return batch.key->geometry->type == GeometryType::Polyline ? ShaderKind::Line : ShaderKind::Mesh;
}

void overrideColor(DrawState& state, Color color) {
    state.variant.set(Feature::OverrideColor);
    state.uniforms.overrideColor = glm::vec4(toLinear(color), 1) * color.a;
}

void addBitmap(DrawState& state, const BatchKey& key, bool isOtherSide) {
    const Material& material = key.material;
    const Bitmap& bitmap = isOtherSide ? material.back->bitmap : material.bitmap;
    if (bitmap.empty()) return;
    state.variant.set(Feature::Textured);
    state.bitmap = &bitmap;
    glm::mat3x2 transform = uvTransform(state.mapping);
    if (isOtherSide) transform = {-transform[0], transform[1], transform[2] + transform[0]}; // u becomes 1 - u.
    state.uniforms.bitmapTransform = transform;
    state.uniforms.bitmapUvSet = static_cast<float>(state.mapping.uvSet);
    state.variant.set(Feature::UvTransform, transform != glm::mat3x2(1));
    state.variant.set(Feature::NearestTexel,
                      state.variant.kind == ShaderKind::Mesh && state.mapping.filter == Filter::Nearest);
    const glm::vec2 texels = glm::vec2(bitmap.width(), bitmap.height()) * state.mapping.tiling;
    state.uniforms.texelsPerRadian = std::max(std::abs(texels.x) / 2, std::abs(texels.y)) / std::numbers::pi_v<float>;
}

void addAlphaTest(DrawState& state, const BatchKey& key, DrawMode mode, const PassState& pass) {
    const Material& material = key.material;
    if (material.alphaCutoff > 0 && !material.opaque) {
        state.alphaCutoff = std::min(static_cast<float>(material.alphaCutoff), solidAlpha);
        state.uniforms.alphaRange.x = state.alphaCutoff;
        state.variant.set(Feature::CutOut);
        if (isTranslucent(material.bitmap)) state.variant.samples = pass.samples;
    } else if (mode == DrawMode::OpaqueParts || mode == DrawMode::BlendedParts) {
        state.uniforms.alphaRange = mode == DrawMode::OpaqueParts ? glm::vec2(solidAlpha, 2) : glm::vec2(0, solidAlpha);
        state.variant.set(Feature::AlphaTested);
    }
}

/// Which of the material's maps count, a bit for each of mapFields.
std::uint32_t usedMaps(const BatchKey& key) {
    const Material& material = key.material;
    if (key.geometry->type == GeometryType::Polyline) return 0;
    const bool hasCoat = isPhysical(key) && material.clearcoat > 0;
    const std::array<bool, mapFields.size()> counts{material.lit || material.reflection > 0,
                                                    isPhysical(key),
                                                    material.lit,
                                                    true,
                                                    hasCoat,
                                                    hasCoat,
                                                    hasCoat,
                                                    isGlass(key)};
    std::uint32_t maps = 0;
    for (std::size_t index = 0; index < mapFields.size(); ++index) {
        if (counts[index] && !(material.*mapFields[index].map).empty()) maps |= 1U << index;
    }
    return maps;
}

void addPhysical(DrawState& state, const BatchKey& key, DrawMode mode) {
    const Material& material = key.material;
    state.variant.set(Feature::Physical);
    state.variant.set(Feature::Clearcoat, material.clearcoat > 0);
    state.uniforms.transmissionFactor = static_cast<float>(material.transmission);
    state.uniforms.ior = static_cast<float>(material.ior);
    state.uniforms.clearcoatFactor = static_cast<float>(material.clearcoat);
    state.uniforms.clearcoatRoughnessFactor = static_cast<float>(material.clearcoatRoughness);
    state.uniforms.clearcoatNormalScale = static_cast<float>(material.clearcoatNormalScale);
    if (mode != DrawMode::Glass) return;
    state.variant.set(Feature::Glass);
    state.variant.set(Feature::SlabGlass, key.geometry->volume == Volume::Slab);
    state.variant.set(Feature::LensGlass, key.geometry->volume == Volume::Ellipsoid);
    state.uniforms.geometryHalfExtent = key.geometry->halfExtent;
}

void addBlinnPhong(DrawState& state, const BatchKey& key, const PassState& pass) {
    const Material& material = key.material;
    Variant& variant = state.variant;
    state.uniforms.reflection = static_cast<float>(material.reflection);
    variant.set(Feature::Emissive, state.uniforms.emissiveLight != glm::vec3(0) || variant.has(Feature::UserSurface));
    variant.set(Feature::Reflects, material.reflection > 0);
    variant.set(Feature::Sky, material.reflection > 0 && pass.sky);
    if (!isLit(key)) return;
    state.uniforms.specular = static_cast<float>(material.specular);
    state.uniforms.gloss = static_cast<float>(material.gloss);
    variant.set(Feature::CelShaded, material.shading == Shading::Cel);
    variant.set(Feature::Specular, material.specular > 0);
    const bool evenlyLit = pass.localLights == 0 && !pass.shadowed && material.specular == 0;
    const bool isPlain = variant.maps == 0 && !variant.userCode && material.shading == Shading::Smooth;
    variant.set(Feature::LitByFace, evenlyLit && isPlain && key.geometry->faceted && !isDeformed(key));
}

void addShading(DrawState& state, const BatchKey& key, DrawMode mode, const PassState& pass) {
    const Material& material = key.material;
    Variant& variant = state.variant;
    variant.maps = usedMaps(key);
    const bool hasNormalMap = variant.maps != 0 && !(material.normalMap.empty() && material.clearcoatNormalMap.empty());
    variant.set(Feature::VertexTangents, hasNormalMap && !key.geometry->tangents.empty());
    variant.set(Feature::FlatShaded, material.shading == Shading::Flat && !material.wireframe);
    variant.set(Feature::NormalFollows,
                variant.has(Feature::Displaced) && !variant.userCode->displacesNormal && !material.wireframe);
    state.uniforms.emissiveLight = toLinear(material.emissive) * static_cast<float>(material.emissiveStrength);
    state.uniforms.normalScale = static_cast<float>(material.normalScale);
    state.uniforms.occlusionStrength = static_cast<float>(material.occlusionStrength);
    if (isPhysical(key)) {
        addPhysical(state, key, mode);
    } else {
        addBlinnPhong(state, key, pass);
    }
    if (!isLit(key)) return;
    variant.set(Feature::Lit);
    // Turning the normal of a back face costs next to nothing, and each variant less saves a compilation.
    if (variant.kind == ShaderKind::Mesh && !variant.has(Feature::LitByFace) && !material.wireframe)
        variant.set(Feature::ShowsBack);
    variant.set(Feature::Shadowed, pass.shadowed);
    variant.set(Feature::FineCascade, pass.shadowed && pass.fineCascade);
    variant.set(Feature::BilinearShadows, pass.shadowed && pass.bilinearShadows);
    variant.directionalLights = pass.directionalLights;
    variant.localLights = pass.localLights;
    variant.shadowedLamps = pass.shadowedLamps;
}

void addUserShader(DrawState& state, const BatchKey& key) {
    if (key.material.shader.empty()) return;
    state.variant.userCode = shaderCodeOf(key.material);
    state.variant.set(Feature::SizedRecords);
    state.variant.set(Feature::Displaced, state.variant.kind == ShaderKind::Mesh && state.variant.userCode->displaces);
}

/// The colour and the holes, which a shadow needs too.
void addColor(DrawState& state, const BatchKey& key, Faces faces) {
    const Material& material = key.material;
    const bool isOtherSide = faces == Faces::Back && material.back;
    if (isOtherSide) overrideColor(state, material.back->color);
    state.variant.set(Feature::VertexColors, key.geometry->hasVertexColors);
    state.variant.set(Feature::IgnoresAlpha, material.opaque);
    state.variant.set(Feature::SecondUvs, state.variant.kind == ShaderKind::Mesh && !key.geometry->secondUvs.empty());
    state.variant.set(Feature::UserSurface, state.variant.userCode && state.variant.userCode->hasSurface);
    state.uniforms.metallicFactor = static_cast<float>(material.metallic);
    state.uniforms.roughnessFactor = static_cast<float>(material.roughness.value_or(0.5));
    state.mapping = baseMapping(material, *key.geometry);
    addBitmap(state, key, isOtherSide);
}

/// The share of the light that glass keeps from its shadow, by reflecting it, bending it and tinting it.
float shadowOpacityOf(const BatchKey& key) {
    if (!isGlass(key)) return 1;
    const double passing = key.geometry->volume == Volume::None ? 0.85 : 0.6;
    return static_cast<float>(1 - passing * key.material.transmission * (1 - key.material.metallic));
}

} // namespace

DrawState drawStateOf(const Batch& batch, Faces faces, DrawMode mode, const PassState& pass) {
    const BatchKey& key = *batch.key;
    const Material& material = key.material;
    DrawState state{.variant = {.kind = shaderKindOf(batch)}};
    Variant& variant = state.variant;
    if (isRayCast(key)) variant.samples = pass.samples;
    variant.set(Feature::TinyPoint, batch.queue == RenderQueue::TinyPoint);
    variant.set(Feature::Orthographic, pass.orthographic);
    variant.set(Feature::Fog, pass.fog);
    variant.set(Feature::Billboard, key.geometry->type == GeometryType::Billboard);
    variant.set(Feature::ShowsBack, faces != Faces::Front);
    variant.set(Feature::HidesFront,
                (isRayCast(key) || material.wireframe) && (faces == Faces::Back || faces == Faces::Outline));
    variant.set(Feature::Blended, mode == DrawMode::BlendedParts || mode == DrawMode::Glass);
    variant.set(Feature::Exposed, pass.exposed);
    variant.set(Feature::ToneMapped, pass.toneMapped);
    variant.set(Feature::Skinned, !key.geometry->joints.empty());
    variant.set(Feature::Morphed, !key.geometry->morphTargets.empty());
    addUserShader(state, key);
    const float width = faces == Faces::Outline ? static_cast<float>(material.outline) : key.geometry->lineWidth;
    state.uniforms.pixelWidth = width * pass.pixelRatio;
    state.uniforms.handedness = batch.queue == RenderQueue::Mirrored ? -1 : 1;

    if (faces == Faces::Outline) {
        variant.set(Feature::Outline);
        overrideColor(state, {material.outlineColor.r, material.outlineColor.g, material.outlineColor.b});
        return state;
    }
    addAlphaTest(state, key, mode, pass);
    const bool hasHoles = variant.has(Feature::CutOut) || (variant.userCode && variant.userCode->discards);
    variant.set(Feature::Disc, mode == DrawMode::Shadow && pass.bilinearShadows && isPoint(batch.queue));
    if (mode == DrawMode::Shadow && !hasHoles) return state;
    addColor(state, key, faces);
    if (mode == DrawMode::Shadow || mode == DrawMode::DitheredShadow) {
        variant.set(Feature::Dithered);
        state.uniforms.shadowOpacity = shadowOpacityOf(key);
    } else {
        addShading(state, key, mode, pass);
    }
    return state;
}

} // namespace deuce::detail
