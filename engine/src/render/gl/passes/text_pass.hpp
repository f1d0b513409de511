#pragma once

#include "render/frame/frame.hpp"
#include "render/gl/capabilities.hpp"
#include "render/gl/gl_object.hpp"

namespace deuce::detail {

/// Draws every Text and Label in one call, over the finished picture in the bound sRGB framebuffer.
class TextPass {
public:
    void draw(const Overlay& overlay, Size size, const Capabilities& caps);

private:
    /// Made for the first text, as most scenes have none.
    struct Objects {
        Objects(int atlasSide, const Capabilities& caps);

        GlProgram program;
        GlTexture atlas;
        GlBuffer quads;
        GlVertexArray attributes;
    };

    std::optional<Objects> gl;
};

} // namespace deuce::detail
