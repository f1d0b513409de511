#pragma once

#include <deuce/base/values.hpp>

#include <string_view>
#include <vector>

namespace deuce::detail {

/// Text as glyphs of the built-in font. Lengths are in ems, with y down.
struct Paragraph {
    struct Glyph {
        int id = 0; ///< 0 is the font's box for a character that it lacks.
        float x = 0;
        std::size_t line = 0;
    };

    std::vector<Glyph> glyphs; ///< Without the blank ones.
    std::vector<float> lineWidths;
    float width = 0;
    float ascent = 0; ///< From a line's top to its baseline.
    float lineHeight = 0;
};

Paragraph typeset(std::string_view utf8);

/// Whole pixels round a glyph's ink, from its origin on the baseline.
struct GlyphBox {
    glm::ivec2 corner{};
    glm::ivec2 size{};
};

/// `shift` moves the glyph right by part of a pixel.
GlyphBox glyphBox(int glyph, float pixelsPerEm, float shift);

/// Writes how much of each pixel of glyphBox() the ink covers, in rows that are `stride` bytes apart.
void drawGlyph(int glyph, float pixelsPerEm, float shift, std::uint8_t* coverage, int stride);

} // namespace deuce::detail
