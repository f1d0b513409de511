#pragma once

#include <deuce/materials/material.hpp>

#include <glm/vec4.hpp>

namespace deuce::detail {

/// One rectangle of what is drawn over the picture, as overlay.vert takes it. Lengths are pixels, with y down.
struct OverlayQuad {
    /// The value of `texel.x` for a panel, a bar or a line.
    static constexpr float solid = -1;

    glm::vec2 corner;
    glm::vec2 size;
    glm::vec2 texel; ///< A glyph's corner in the atlas. For a solid quad, y is the radius of its corners.
    glm::vec2 right; ///< The direction of its top edge.
    glm::vec4 color; ///< Linear, and not premultiplied.
};

/// A quad that shows a bitmap.
struct OverlayImage {
    std::size_t quad;
    Bitmap bitmap;
    Filter filter;
};

} // namespace deuce::detail
