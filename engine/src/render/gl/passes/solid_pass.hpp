#pragma once

#include "render/gl/passes/painter.hpp"

namespace deuce::detail {

/// Draws all that hides what is behind it: solid shapes, outlines, and the solid parts of see-through shapes.
void drawSolid(Painter& painter);

} // namespace deuce::detail
