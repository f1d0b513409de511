#pragma once

#include "render/gl/passes/batch_renderer.hpp"

namespace deuce::detail {

/// Draws all that hides what is behind it: opaque shapes, outlines, and the solid parts of transparent shapes.
void drawOpaque(BatchRenderer& renderer);

/// Blends transparent shapes over the picture, from back to front.
void drawTransparent(BatchRenderer& renderer);

} // namespace deuce::detail
