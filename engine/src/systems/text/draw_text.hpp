#pragma once

#include "systems/text/canvas.hpp"

namespace deuce::detail {

struct TextStyle {
    float em = 0; ///< The font's size, in real pixels.
    Color color{};
    glm::vec2 anchor{}; ///< The part of the text that is at the given point: {0, 0} is its top left, and {1, 1} its
                        ///< bottom right.
    Color background{0, 0, 0, 0};
    bool upwards = false; ///< Turned to read from bottom to top. It then has no background.
};

/// Kept out of Canvas, so that only a program that has text links the font.
void drawText(Canvas& canvas, const Paragraph& paragraph, glm::vec2 point, const TextStyle& style);

} // namespace deuce::detail
