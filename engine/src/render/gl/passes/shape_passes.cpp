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
    if (batch.side != ShapeSide::Whole) {
        return renderer.draw(batch, batch.side == ShapeSide::Far ? Faces::Back : Faces::Front, DrawMode::BlendedParts);
    }
    // Each shape's far side goes under its near side before the next shape is begun.
    for (std::uint32_t record = batch.first; record < batch.first + batch.count; ++record) {
        renderer.draw({batch.key, batch.queue, record, 1}, Faces::Back, DrawMode::BlendedParts);
        renderer.draw({batch.key, batch.queue, record, 1}, Faces::Front, DrawMode::BlendedParts);
    }
}

/// Draws one shape piece by piece, so that only the pieces in `areas` pay for shadows.
void drawGround(BatchRenderer& renderer, const Batch& shape, std::span<const PixelRect> areas, glm::ivec2 viewOrigin) {
    const Size size = renderer.list().view.size;
    const auto drawIn = [&](glm::ivec2 min, glm::ivec2 max) {
        if (min.x >= max.x || min.y >= max.y) return;
        glScissor(viewOrigin.x + min.x, viewOrigin.y + min.y, max.x - min.x, max.y - min.y);
        renderer.drawFaces(shape, DrawMode::Opaque);
    };
    glEnable(GL_SCISSOR_TEST);
    renderer.setShadowed(false);
    int left = 0;
    for (const PixelRect& area : areas) {
        drawIn({left, 0}, {area.min.x, size.height});
        drawIn({area.min.x, 0}, {area.max.x, area.min.y});
        drawIn({area.min.x, area.max.y}, {area.max.x, size.height});
        left = area.max.x;
    }
    drawIn({left, 0}, {size.width, size.height});
    renderer.setShadowed(true);
    for (const PixelRect& area : areas) drawIn(area.min, area.max);
    glScissor(viewOrigin.x, viewOrigin.y, size.width, size.height);
}

} // namespace

void drawOpaque(BatchRenderer& renderer, const std::optional<GroundShadows>& ground, glm::ivec2 viewOrigin) {
    for (const Batch& batch : renderer.list().opaque) {
        if (batch.key->material.outline > 0 && batch.key->geometry->hasWinding()) {
            renderer.draw(batch, Faces::Outline, DrawMode::Opaque);
        }
        const std::uint32_t end = batch.first + batch.count;
        if (!ground || isPoint(batch.queue) || ground->record < batch.first || ground->record >= end) {
            renderer.drawFaces(batch, DrawMode::Opaque);
            continue;
        }
        const auto part = [&](std::uint32_t first, std::uint32_t stop) {
            return Batch{batch.key, batch.queue, first, stop - first};
        };
        if (batch.first < ground->record) renderer.drawFaces(part(batch.first, ground->record), DrawMode::Opaque);
        drawGround(renderer, part(ground->record, ground->record + 1), ground->areas, viewOrigin);
        if (ground->record + 1 < end) renderer.drawFaces(part(ground->record + 1, end), DrawMode::Opaque);
    }
    // These write depth, so they are right even where sorting by centres is not.
    for (const Batch& batch : renderer.list().transparent) {
        const BatchKey& key = *batch.key;
        const bool mayHaveSolidParts =
            hasTransparentParts(key) || key.material.alphaCutoff > 0 || !key.material.shader.empty();
        if (mayHaveSolidParts && !isGlass(key) && batch.side != ShapeSide::Near)
            renderer.drawFaces(batch, DrawMode::OpaqueParts);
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

void drawCasters(Device& device, const BatchList& casters, const GlBuffer& uniformBuffer, bool bilinear) {
    const bool isSun = casters.view.orthographic;
    PassUniforms uniforms(casters, isSun, device.caps);
    uniforms.faceSpritesTo(device.cameraAxes);
    uniforms.begin(uniformBuffer);
    BatchRenderer renderer(device, casters, {.orthographic = isSun, .bilinearShadows = bilinear});
    for (const Batch& batch : casters.opaque) renderer.draw(batch, Faces::Both, DrawMode::Shadow);
    // Each draw has its own dither pattern, so shapes are drawn one by one while that is cheap.
    constexpr std::size_t maxSeparateCasters = 256;
    std::size_t shapes = 0;
    for (const Batch& batch : casters.transparent) shapes += batch.count;
    for (const Batch& batch : casters.transparent) {
        const std::uint32_t step = shapes <= maxSeparateCasters ? 1 : batch.count;
        for (std::uint32_t record = batch.first; record < batch.first + batch.count; record += step) {
            renderer.draw({batch.key, batch.queue, record, step}, Faces::Both, DrawMode::DitheredShadow);
        }
    }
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
