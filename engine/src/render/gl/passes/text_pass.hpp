#pragma once

#include "render/gl/gl_object.hpp"
#include "systems/text/text_layout.hpp"

namespace deuce::detail {

/// Draws every Text and Label in one call, over the finished picture in the bound sRGB framebuffer.
class TextPass {
public:
    void draw(SceneState& state, const View& view, float pixelRatio);

private:
    /// Made for the first text, as most scenes have none.
    struct Objects {
        Objects();

        GlProgram program;
        GlTexture atlas;
        GlBuffer quads;
        GlVertexArray attributes;
    };

    TextLayout layout;
    std::optional<Objects> gl;
};

} // namespace deuce::detail
