#include "render/gl/passes/clear_pass.hpp"

namespace deuce::detail {

void drawClear(Painter& painter) {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    for (const Batch& batch : painter.list().clearBatches()) {
        const BatchKey& look = painter.look(batch);
        if (look.material.alphaCutoff > 0) continue;
        const glm::vec3 extent = look.geometry->halfExtent;
        const bool isFlat = extent.x == 0 || extent.y == 0 || extent.z == 0 || !look.geometry->hasWinding();
        const bool showsBack = look.material.back ? look.geometry->hasWinding() : look.material.twoSided && !isFlat;
        if (!showsBack) {
            painter.paintFaces(batch, Cover::ClearParts);
            continue;
        }
        // Each shape's far side goes under its near side before the next shape is begun.
        for (Index record = batch.first; record < batch.first + batch.count; ++record) {
            painter.paint({batch.look, batch.route, record, 1}, Faces::Back, Cover::ClearParts);
            painter.paint({batch.look, batch.route, record, 1}, Faces::Front, Cover::ClearParts);
        }
    }
}

} // namespace deuce::detail
