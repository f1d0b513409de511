#pragma once

#include "systems/text/font.hpp"

#include <deuce/text/text.hpp>

namespace deuce::detail {

/// The settings of a Text or a Label.
struct Caption {
    std::string text;
    glm::vec2 anchor{}; ///< From {0, 0} at the top left to {1, 1} at the bottom right.
    float size = 0;
    Color color;
    Color background;
    glm::vec2 offset{}; ///< Right and down, in pixels.
    Paragraph paragraph;
};

} // namespace deuce::detail
