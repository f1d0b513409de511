#include "render/solid_pass.hpp"

#include "draw_list/look_traits.hpp"

namespace deuce::detail {

void drawSolid(Painter& painter) {
    glDisable(GL_BLEND);
    for (const Batch& batch : painter.list().solidBatches()) {
        const Look& look = painter.look(batch);
        if (look.material.outline > 0 && look.geometry->form <= Form::Ball) {
            painter.paint(batch, Faces::Outline, Cover::Whole);
        }
        painter.paintFaces(batch, Cover::Whole);
    }
    // These write depth, so they are right even where sorting by centres is not.
    for (const Batch& batch : painter.list().clearBatches()) {
        const Look& look = painter.look(batch);
        if (hasClearParts(look) || look.material.alphaCutoff > 0) painter.paintFaces(batch, Cover::SolidParts);
    }
}

} // namespace deuce::detail
