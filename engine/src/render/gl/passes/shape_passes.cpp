#include "render/gl/passes/shape_passes.hpp"

#include "render/frame/batch_traits.hpp"

namespace deuce::detail {

void drawOpaque(BatchRenderer& renderer) {
    for (const Batch& batch : renderer.list().opaque) {
        if (batch.key->material.outline > 0 && batch.key->geometry->hasWinding()) {
            renderer.draw(batch, Faces::Outline, DrawMode::Opaque);
        }
        renderer.drawFaces(batch, DrawMode::Opaque);
    }
    // These write depth, so they are right even where sorting by centres is not.
    for (const Batch& batch : renderer.list().transparent) {
        if (hasTransparentParts(*batch.key) || batch.key->material.alphaCutoff > 0) {
            renderer.drawFaces(batch, DrawMode::OpaqueParts);
        }
    }
}

void drawTransparent(BatchRenderer& renderer) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    for (const Batch& batch : renderer.list().transparent) {
        const BatchKey& key = *batch.key;
        if (key.material.alphaCutoff > 0) continue;
        const glm::vec3 extent = key.geometry->halfExtent;
        const bool isFlat = extent.x == 0 || extent.y == 0 || extent.z == 0 || !key.geometry->hasWinding();
        const bool showsBack = key.material.back ? key.geometry->hasWinding() : key.material.twoSided && !isFlat;
        if (!showsBack) {
            renderer.drawFaces(batch, DrawMode::BlendedParts);
            continue;
        }
        // Each shape's far side goes under its near side before the next shape is begun.
        for (std::uint32_t record = batch.first; record < batch.first + batch.count; ++record) {
            renderer.draw({batch.key, batch.queue, record, 1}, Faces::Back, DrawMode::BlendedParts);
            renderer.draw({batch.key, batch.queue, record, 1}, Faces::Front, DrawMode::BlendedParts);
        }
    }
    glDisable(GL_BLEND);
}

} // namespace deuce::detail
