#include "render/gl/passes/coat.hpp"

#include "base/srgb.hpp"
#include "render/extract/look_traits.hpp"

#include <numbers>

namespace deuce::detail {
namespace {

/// An alpha from here up counts as solid.
constexpr float solidAlpha = 0.998F;

Stage stageOf(const BatchKey& look, Route route) {
    if (isPoint(route)) return Stage::BallDot;
    if (isRayCast(look)) return Stage::BallQuad;
    return look.geometry->type == GeometryType::Polyline ? Stage::Line : Stage::Mesh;
}

void paintWith(Coat& coat, Color color) {
    coat.variant.set(Feature::Painted);
    coat.material[2] = glm::vec4(toLinear(color), 1) * color.a;
}

void addBitmap(Coat& coat, const BatchKey& look, bool isOtherSide) {
    const Material& material = look.material;
    const Bitmap& bitmap = isOtherSide ? material.back->bitmap : material.bitmap;
    if (bitmap.empty()) return;
    coat.variant.set(Feature::Textured);
    coat.bitmap = &bitmap;
    coat.material[0] = {material.tiling, material.offset};
    if (isOtherSide) coat.material[0] += glm::vec4(-2, 0, 1, 0) * material.tiling.x;
    if (coat.material[0] != glm::vec4(1, 1, 0, 0)) coat.variant.set(Feature::Tiled);
    for (int axis = 0; axis < 2; ++axis) {
        coat.repeats[axis] = look.geometry->wraps || material.tiling[axis] != 1 || material.offset[axis] != 0;
    }
    coat.repeats.x |= look.geometry->type == GeometryType::Sphere;
    const glm::vec2 texels = glm::vec2(bitmap.width(), bitmap.height()) * material.tiling;
    coat.material[4].y = std::max(std::abs(texels.x) / 2, std::abs(texels.y)) / std::numbers::pi_v<float>;
}

void addAlphaTest(Coat& coat, const BatchKey& look, Cover cover) {
    const auto cutoff = static_cast<float>(look.material.alphaCutoff);
    glm::vec2 kept(cover == Cover::SolidParts ? solidAlpha : 0, cover == Cover::ClearParts ? solidAlpha : 2);
    if (cutoff > 0) kept = {std::min(cutoff, solidAlpha), 2};
    coat.variant.set(Feature::CutOut, cutoff > 0);
    coat.variant.set(Feature::AlphaTested, kept != glm::vec2(0, 2));
    coat.material[3].z = kept.x;
    coat.material[3].w = kept.y;
}

void addLight(Coat& coat, const BatchKey& look, const Setting& setting) {
    const Material& material = look.material;
    Variant& variant = coat.variant;
    coat.material[1] = {toLinear(material.emissive), material.reflection};
    coat.material[3].x = static_cast<float>(material.specular);
    coat.material[3].y = static_cast<float>(material.gloss);
    variant.set(Feature::Glows, glm::vec3(coat.material[1]) != glm::vec3(0));
    variant.set(Feature::Reflects, material.reflection > 0);
    variant.set(Feature::Sky, material.reflection > 0 && setting.sky);
    variant.set(Feature::FlatShaded, material.shading == Shading::Flat && !material.wireframe);
    if (!isLit(look)) return;
    variant.set(Feature::Lit);
    variant.set(Feature::CelShaded, material.shading == Shading::Cel);
    variant.set(Feature::Shiny, material.specular > 0);
    // A sprite faces the sun to cast its shadow, and would be cut in two by it.
    variant.set(Feature::Shadowed, setting.shadowed && look.geometry->type != GeometryType::Billboard);
    const bool evenlyLit = setting.lamps == 0 && !setting.shadowed && material.specular == 0;
    variant.set(Feature::LitByFace, evenlyLit && look.geometry->faceted && material.shading == Shading::Smooth);
    variant.suns = setting.suns;
    variant.lamps = setting.lamps;
}

} // namespace

Coat coatOf(const BatchKey& look, Route route, Faces faces, Cover cover, const Setting& setting) {
    const Material& material = look.material;
    Coat coat{.variant = {.stage = stageOf(look, route)}};
    Variant& variant = coat.variant;
    if (isRayCast(look)) variant.samples = setting.samples;
    variant.set(Feature::Speck, route == Route::Speck);
    variant.set(Feature::Orthographic, setting.orthographic);
    variant.set(Feature::Fog, setting.fog);
    variant.set(Feature::Billboard, look.geometry->type == GeometryType::Billboard);
    variant.set(Feature::ShowsBack, faces != Faces::Front);
    variant.set(Feature::HidesFront, isRayCast(look) && (faces == Faces::Back || faces == Faces::Outline));
    const float width = faces == Faces::Outline ? static_cast<float>(material.outline) : look.geometry->lineWidth;
    coat.material[4] = {width * setting.pixelRatio, 1, route == Route::Mirrored ? -1 : 1, 0};

    if (faces == Faces::Outline) {
        variant.set(Feature::Outline);
        paintWith(coat, {material.outlineColor.r, material.outlineColor.g, material.outlineColor.b});
        return coat;
    }
    addAlphaTest(coat, look, cover);
    if (cover == Cover::Shadow && material.alphaCutoff == 0) return coat;

    const bool isOtherSide = faces == Faces::Back && material.back;
    if (isOtherSide) paintWith(coat, material.back->color);
    variant.set(Feature::Tinted, look.geometry->hasVertexColors);
    addBitmap(coat, look, isOtherSide);
    variant.set(Feature::Stippled, cover == Cover::ClearShadow);
    if (cover < Cover::Shadow) addLight(coat, look, setting);
    return coat;
}

} // namespace deuce::detail
