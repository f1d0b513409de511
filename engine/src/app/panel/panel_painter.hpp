#pragma once

#include "render/gl/gl_object.hpp"

struct ImDrawData;
struct ImFontAtlas;

namespace deuce::detail {

/// Draws Dear ImGui's triangles. Its own OpenGL backend is not used, as packages differ in whether they ship it.
class PanelPainter {
public:
    explicit PanelPainter(ImFontAtlas& fonts);

    /// Over the bound framebuffer.
    void paint(const ImDrawData& data) const;

private:
    GlProgram program;
    GlTexture glyphs;
    GlVertexArray layout;
    GlBuffer vertices;
    GlBuffer indices;
};

} // namespace deuce::detail
