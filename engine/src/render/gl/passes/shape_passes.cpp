#include "render/gl/passes/shape_passes.hpp"

#include "render/frame/batch_traits.hpp"
#include "render/gl/passes/pass_uniforms.hpp"

namespace deuce::detail {

namespace {

/// Up to this many glass shapes each get their own copy of the picture, and so show one another. More share one.
constexpr std::size_t maxBackdrops = 4;

void drawBlended(BatchRenderer& renderer, const Batch& batch) {
    const BatchKey& key = *batch.key;
    if (!showsBackSeparately(key)) return renderer.drawFaces(batch, DrawMode::BlendedParts);
    // Each shape's far side goes under its near side before the next shape is begun.
    for (std::uint32_t record = batch.first; record < batch.first + batch.count; ++record) {
        renderer.draw({batch.key, batch.queue, record, 1}, Faces::Back, DrawMode::BlendedParts);
        renderer.draw({batch.key, batch.queue, record, 1}, Faces::Front, DrawMode::BlendedParts);
    }
}

} // namespace

void drawOpaque(BatchRenderer& renderer) {
    for (const Batch& batch : renderer.list().opaque) {
        if (batch.key->material.outline > 0 && batch.key->geometry->hasWinding()) {
            renderer.draw(batch, Faces::Outline, DrawMode::Opaque);
        }
        renderer.drawFaces(batch, DrawMode::Opaque);
    }
    // These write depth, so they are right even where sorting by centres is not.
    for (const Batch& batch : renderer.list().transparent) {
        const BatchKey& key = *batch.key;
        const bool mayHaveSolidParts =
            hasTransparentParts(key) || key.material.alphaCutoff > 0 || !key.material.shader.empty();
        if (mayHaveSolidParts && !isGlass(key)) renderer.drawFaces(batch, DrawMode::OpaqueParts);
    }
}

void drawTransparent(BatchRenderer& renderer, Framebuffer& picture) {
    std::size_t glassShapes = 0;
    bool isBlurred = false;
    for (const Batch& batch : renderer.list().transparent) {
        if (!isGlass(*batch.key)) continue;
        glassShapes += batch.count;
        isBlurred |= batch.key->material.roughness != 0 || !batch.key->material.shader.empty();
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    bool hasBackdrop = false;
    for (const Batch& batch : renderer.list().transparent) {
        glDepthMask(isGlass(*batch.key) ? GL_TRUE : GL_FALSE);
        if (!isGlass(*batch.key)) {
            if (batch.key->material.alphaCutoff == 0) drawBlended(renderer, batch);
            continue;
        }
        const std::uint32_t step = glassShapes <= maxBackdrops ? 1 : batch.count;
        for (std::uint32_t record = batch.first; record < batch.first + batch.count; record += step) {
            if (!std::exchange(hasBackdrop, true) || glassShapes <= maxBackdrops) picture.copyBackdrop(isBlurred);
            renderer.drawFaces({batch.key, batch.queue, record, step}, DrawMode::Glass);
        }
    }
    glDisable(GL_BLEND);
}

void drawCasters(Device& device, const BatchList& casters, const GlBuffer& uniformBuffer) {
    const bool isSun = casters.view.orthographic;
    PassUniforms uniforms(casters, isSun, device.caps);
    uniforms.faceSpritesTo(device.cameraAxes);
    uniforms.begin(uniformBuffer);
    BatchRenderer renderer(device, casters, {.orthographic = isSun});
    for (const Batch& batch : casters.opaque) renderer.draw(batch, Faces::Both, DrawMode::Shadow);
    for (const Batch& batch : casters.transparent) renderer.draw(batch, Faces::Both, DrawMode::DitheredShadow);
}

bool changesByItself(const BatchList& casters) {
    const auto changes = [](const Batch& batch) {
        const auto code = shaderCodeOf(batch.key->material);
        return code && (code->displaces || code->discards || code->changesAlpha);
    };
    return std::any_of(casters.opaque.begin(), casters.opaque.end(), changes) ||
           std::any_of(casters.transparent.begin(), casters.transparent.end(), changes);
}

} // namespace deuce::detail
