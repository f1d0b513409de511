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
    state.mapping = baseMapping(material, *key.geometry);
    glm::mat3x2 transform = uvTransform(state.mapping);
    if (isOtherSide) transform = {-transform[0], transform[1], transform[2] + transform[0]}; // u becomes 1 - u.
    state.uniforms.bitmapTransform = transform;
    state.variant.set(Feature::UvTransform, transform != glm::mat3x2(1));
    const glm::vec2 texels = glm::vec2(bitmap.width(), bitmap.height()) * state.mapping.tiling;
    state.uniforms.texelsPerRadian = std::max(std::abs(texels.x) / 2, std::abs(texels.y)) / std::numbers::pi_v<float>;
}

void addAlphaTest(DrawState& state, const BatchKey& key, DrawMode mode) {
    const auto cutoff = static_cast<float>(key.material.alphaCutoff);
    glm::vec2 kept(mode == DrawMode::OpaqueParts ? solidAlpha : 0, mode == DrawMode::BlendedParts ? solidAlpha : 2);
    if (cutoff > 0) kept = {std::min(cutoff, solidAlpha), 2};
    state.variant.set(Feature::CutOut, cutoff > 0);
    state.variant.set(Feature::AlphaTested, kept != glm::vec2(0, 2));
    state.uniforms.alphaRange = kept;
}

void addLight(DrawState& state, const BatchKey& key, const PassState& pass) {
    const Material& material = key.material;
    Variant& variant = state.variant;
    state.uniforms.emissiveLight = toLinear(material.emissive);
    state.uniforms.reflection = static_cast<float>(material.reflection);
    state.uniforms.specular = static_cast<float>(material.specular);
    state.uniforms.gloss = static_cast<float>(material.gloss);
    variant.set(Feature::Emissive, state.uniforms.emissiveLight != glm::vec3(0));
    variant.set(Feature::Reflects, material.reflection > 0);
    variant.set(Feature::Sky, material.reflection > 0 && pass.sky);
    variant.set(Feature::FlatShaded, material.shading == Shading::Flat && !material.wireframe);
    if (!isLit(key)) return;
    variant.set(Feature::Lit);
    variant.set(Feature::CelShaded, material.shading == Shading::Cel);
    variant.set(Feature::Specular, material.specular > 0);
    // A sprite faces the sun to cast its shadow, and would be cut in two by it.
    variant.set(Feature::Shadowed, pass.shadowed && key.geometry->type != GeometryType::Billboard);
    const bool evenlyLit = pass.localLights == 0 && !pass.shadowed && material.specular == 0;
    variant.set(Feature::LitByFace, evenlyLit && key.geometry->faceted && material.shading == Shading::Smooth);
    variant.directionalLights = pass.directionalLights;
    variant.localLights = pass.localLights;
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
    variant.set(Feature::HidesFront, (isRayCast(key) || material.wireframe) && (faces == Faces::Back || faces == Faces::Outline));
    variant.set(Feature::Blended, mode == DrawMode::BlendedParts);
    const float width = faces == Faces::Outline ? static_cast<float>(material.outline) : key.geometry->lineWidth;
    state.uniforms.pixelWidth = width * pass.pixelRatio;
    state.uniforms.handedness = batch.queue == RenderQueue::Mirrored ? -1 : 1;

    if (faces == Faces::Outline) {
        variant.set(Feature::Outline);
        overrideColor(state, {material.outlineColor.r, material.outlineColor.g, material.outlineColor.b});
        return state;
    }
    addAlphaTest(state, key, mode);
    if (mode == DrawMode::Shadow && material.alphaCutoff == 0) return state;

    const bool isOtherSide = faces == Faces::Back && material.back;
    if (isOtherSide) overrideColor(state, material.back->color);
    variant.set(Feature::VertexColors, key.geometry->hasVertexColors);
    addBitmap(state, key, isOtherSide);
    variant.set(Feature::Dithered, mode == DrawMode::DitheredShadow);
    if (mode != DrawMode::Shadow && mode != DrawMode::DitheredShadow) addLight(state, key, pass);
    return state;
}

} // namespace deuce::detail
