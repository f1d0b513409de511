#pragma once

#include "render/frame/frame.hpp"
#include "render/gl/device.hpp"

namespace deuce::detail {

/// Draws text, charts and images in the bound sRGB framebuffer. It takes one call, and two more for each image.
class OverlayPass {
public:
    /// Draws the quads that lie between that view and the next.
    void drawAbove(std::size_t view, const Frame& frame, Device& device);

private:
    /// Made for the first quad, as most scenes have none.
    struct Objects {
        explicit Objects(const Capabilities& caps);

        GlProgram program;
        GlTexture atlas;
        int atlasSide = 0;
        GlBuffer quads;
        GlVertexArray attributes;
    };

    void bindAtlas() const;
    void updateAtlas(const FrameOverlay& overlay);
    void drawQuads(std::span<const OverlayQuad> quads, bool isImage) const;

    std::optional<Objects> gl;
};

} // namespace deuce::detail
