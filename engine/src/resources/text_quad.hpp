#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace deuce::detail {

/// A glyph or a panel, in whole pixels from the view's top left.
struct TextQuad {
    glm::vec2 corner;
    glm::vec2 size;
    glm::vec2 texel; ///< Its corner in the atlas; negative for a panel, which is solid.
    glm::vec4 color; ///< Linear, and not premultiplied.
};

} // namespace deuce::detail
