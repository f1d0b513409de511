#include "systems/text/font.hpp"

// Static, so that it cannot clash with a copy in the user's program.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_truetype.h>
#pragma GCC diagnostic pop
#include <utf8/unchecked.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>

/// Written by third_party/font.cmake.
extern "C" const unsigned char* deuceFontFile();

namespace deuce::detail {
namespace {

const stbtt_fontinfo* builtInFont() {
    static const stbtt_fontinfo font = [] {
        stbtt_fontinfo opened{};
        stbtt_InitFont(&opened, deuceFontFile(), 0);
        return opened;
    }();
    return &font;
}

std::u32string charactersOf(std::string_view bytes) {
    std::string valid;
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid));
    std::u32string characters;
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    return characters;
}

} // namespace

Paragraph typeset(std::string_view utf8) {
    constexpr float tabEms = 2;
    const stbtt_fontinfo* font = builtInFont();
    const float em = stbtt_ScaleForMappingEmToPixels(font, 1);
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(font, &ascent, &descent, nullptr);
    Paragraph paragraph{{}, {0}, 0, em * static_cast<float>(ascent), em * static_cast<float>(ascent - descent)};

    int previous = 0;
    for (const char32_t character : charactersOf(utf8)) {
        float& pen = paragraph.lineWidths.back();
        const int glyph = character < U' ' ? 0 : stbtt_FindGlyphIndex(font, static_cast<int>(character));
        if (character == U'\n') {
            paragraph.lineWidths.push_back(0);
        } else if (character == U'\t') {
            pen = (std::floor(pen / tabEms) + 1) * tabEms;
        } else if (character >= U' ') {
            int advance = 0;
            stbtt_GetGlyphHMetrics(font, glyph, &advance, nullptr);
            if (previous != 0) pen += em * static_cast<float>(stbtt_GetGlyphKernAdvance(font, previous, glyph));
            if (stbtt_IsGlyphEmpty(font, glyph) == 0)
                paragraph.glyphs.push_back({glyph, pen, paragraph.lineWidths.size() - 1});
            pen += em * static_cast<float>(advance);
        }
        previous = glyph;
    }
    paragraph.width = *std::max_element(paragraph.lineWidths.begin(), paragraph.lineWidths.end());
    return paragraph;
}

GlyphBox glyphBox(int glyph, float pixelsPerEm, float shift) {
    const float scale = stbtt_ScaleForMappingEmToPixels(builtInFont(), pixelsPerEm);
    glm::ivec2 least(0);
    glm::ivec2 most(0);
    stbtt_GetGlyphBitmapBoxSubpixel(builtInFont(), glyph, scale, scale, shift, 0, &least.x, &least.y, &most.x, &most.y);
    return {least, most - least};
}

void drawGlyph(int glyph, float pixelsPerEm, float shift, std::uint8_t* coverage, int stride) {
    const float scale = stbtt_ScaleForMappingEmToPixels(builtInFont(), pixelsPerEm);
    const glm::ivec2 size = glyphBox(glyph, pixelsPerEm, shift).size;
    stbtt_MakeGlyphBitmapSubpixel(builtInFont(), coverage, size.x, size.y, stride, scale, scale, shift, 0, glyph);
}

} // namespace deuce::detail
