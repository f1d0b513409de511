#include "systems/text/draw_text.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace deuce::detail {

void drawText(Canvas& canvas, const Paragraph& paragraph, glm::vec2 point, const TextStyle& style) {
    const float em = style.em;
    const auto turned = [&](glm::vec2 offset) { return style.upwards ? glm::vec2(offset.y, -offset.x) : offset; };
    const bool hasPanel = style.background.a > 0 && !style.upwards;
    const glm::vec2 padding = hasPanel ? glm::round(glm::vec2(0.4F, 0.2F) * em) : glm::vec2(0);
    const glm::vec2 words(paragraph.width, paragraph.lineHeight * static_cast<float>(paragraph.lineWidths.size()));
    const glm::vec2 size = glm::ceil(words * em) + 2.0F * padding;
    // On whole pixels, so that a moving label keeps its look.
    const glm::vec2 corner = glm::round(point - turned(style.anchor * size));
    const glm::vec2 opposite = corner + turned(size);
    if (!canvas.isInView(glm::min(corner, opposite) - em, glm::max(corner, opposite) + em)) return;
    if (hasPanel) canvas.rectangle({corner, size}, style.background);

    const glm::vec4 color = linearWithAlpha(style.color);
    for (const Paragraph::Glyph& glyph : paragraph.glyphs) {
        const glm::vec2 inEms(glyph.x + (paragraph.width - paragraph.lineWidths[glyph.line]) * style.anchor.x,
                              paragraph.ascent + paragraph.lineHeight * static_cast<float>(glyph.line));
        const glm::vec2 pen = padding + inEms * em;
        if (!canvas.isInView(corner + turned(pen) - 2 * em, corner + turned(pen) + 2 * em)) continue;
        const glm::vec2 origin(std::floor(pen.x), std::round(pen.y));
        const int phase = em < 48 ? static_cast<int>((pen.x - origin.x) * GlyphAtlas::phases) : 0;
        const auto entry = canvas.atlas.find(glyph.id, em, std::min(phase, GlyphAtlas::phases - 1));
        if (!entry) {
            canvas.atlasIsFull = true;
            return;
        }
        canvas.quads.push_back({corner + turned(origin + glm::vec2(entry->box.corner)), entry->box.size, entry->texel,
                                turned({1, 0}), color});
    }
}

} // namespace deuce::detail
