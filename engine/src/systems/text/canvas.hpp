#pragma once

#include "base/srgb.hpp"
#include "base/view.hpp"
#include "resources/overlay_quad.hpp"
#include "systems/text/glyph_atlas.hpp"

namespace deuce::detail {

/// In pixels from the view's top left.
struct Rect {
    glm::vec2 corner;
    glm::vec2 size;
};

/// The scene through another camera, in a rectangle of `view.size`.
struct Inset {
    View view;
    glm::ivec2 corner;
    std::size_t quadsBelow; ///< How many of the canvas's quads are drawn before it.
};

/// Collects the 2D drawing of one frame, from back to front. Lengths are real pixels.
class Canvas {
public:
    /// Starts a frame, and keeps the atlas.
    void begin(Size size, float ratio);
    void rectangle(const Rect& rect, Color color, float cornerRadius = 0);
    /// With round ends, so one of no length is a dot.
    void line(glm::vec2 from, glm::vec2 to, float width, Color color);
    void image(const Rect& rect, const Bitmap& bitmap, Color tint, Filter filter);
    void inset(const View& view, glm::vec2 corner);
    [[nodiscard]] bool isInView(glm::vec2 min, glm::vec2 max) const {
        return max.x > 0 && max.y > 0 && min.x < viewSize.x && min.y < viewSize.y;
    }

    glm::vec2 viewSize{};
    float pixelRatio = 1; ///< What an overlay multiplies its sizes by.
    std::vector<OverlayQuad> quads;
    std::vector<OverlayImage> images;
    std::vector<Inset> insets;
    GlyphAtlas atlas;
    bool atlasIsFull = false; ///< Whether a glyph was left out of this frame.
};

inline glm::vec4 linearWithAlpha(Color color) { return {toLinear(color), color.a}; }

} // namespace deuce::detail
