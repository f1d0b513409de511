#include "render/gl/passes/solid_pass.hpp"

#include "render/extract/look_traits.hpp"

namespace deuce::detail {

void drawSolid(Painter& painter) {
    glDisable(GL_BLEND);
    for (const Batch& batch : painter.list().solidBatches()) {
        const BatchKey& look = painter.look(batch);
        if (look.material.outline > 0 && look.geometry->hasWinding()) {
            painter.paint(batch, Faces::Outline, Cover::Whole);
        }
        painter.paintFaces(batch, Cover::Whole);
    }
    // These write depth, so they are right even where sorting by centres is not.
    for (const Batch& batch : painter.list().clearBatches()) {
        const BatchKey& look = painter.look(batch);
        if (hasClearParts(look) || look.material.alphaCutoff > 0) painter.paintFaces(batch, Cover::SolidParts);
    }
}

} // namespace deuce::detail
