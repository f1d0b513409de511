#pragma once

#include "base/view.hpp"
#include "scene/scene_state.hpp"
#include "systems/text/caption.hpp"
#include "resources/text_quad.hpp"
#include "systems/text/glyph_atlas.hpp"

namespace deuce::detail {

/// Turns a scene's Text and Label nodes into quads over one atlas.
class TextLayout {
public:
    /// What is in view, in the order to draw it: labels from far to near, and then texts in the order added.
    const std::vector<TextQuad>& layOut(const SceneState& state, const View& view, float pixelRatio);

    GlyphAtlas atlas;

private:
    struct Placed {
        const Caption* caption;
        glm::vec2 pixel;
        std::pair<double, std::uint32_t> order;
    };

    void gather(const SceneState& state, const View& view);
    /// False if the atlas is full.
    bool addQuads(const Placed& placed, glm::vec2 viewSize, float pixelRatio);

    std::vector<Placed> captions;
    std::vector<TextQuad> quads;
    bool warned = false;
};

} // namespace deuce::detail
