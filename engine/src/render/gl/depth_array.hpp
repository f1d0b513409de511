#pragma once

#include "render/gl/programs.hpp"

namespace deuce::detail {

/// Square layers of depth, to draw into and then to read as a shadow map.
class DepthArray {
public:
    /// A read passes where its own depth is `comparison` to the stored one.
    DepthArray(Unit unit, GLenum comparison) : unit(unit), comparison(comparison) {}

    /// Another size loses the content.
    void reserve(int width, int layers);
    /// Binds the bottom left `size` of a layer for drawing.
    void bindLayer(std::size_t layer, Size size) const;
    void bindTexture() const { detail::bindTexture(unit, GL_TEXTURE_2D_ARRAY, texture); }
    [[nodiscard]] int width() const { return side; }

private:
    Unit unit;
    GLenum comparison;
    GlFramebuffer target;
    GlTexture texture;
    int side = 0;
    int layerCount = 0;
};

} // namespace deuce::detail
