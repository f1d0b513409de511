#include "text/text_layout.hpp"

#include "base/message.hpp"
#include "base/srgb.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace deuce::detail {
namespace {

bool overlapsView(glm::vec2 least, glm::vec2 most, glm::vec2 viewSize) {
    return most.x > 0 && most.y > 0 && least.x < viewSize.x && least.y < viewSize.y;
}

glm::vec4 linearWithAlpha(Color color) { return {toLinear(color), color.a}; }

} // namespace

void TextLayout::gather(SceneState& state, const View& view) {
    NodeStore& store = state.store;
    captions.clear();
    for (const NodeKind kind : {NodeKind::Label, NodeKind::Text}) {
        for (const auto& [node, settings] : store.settingsOf(kind)) {
            const auto* caption = std::any_cast<Caption>(&settings);
            if (caption->text.empty() || !store.shown(node)) continue;
            const std::uint32_t age = store.block(node).generation[NodeStore::slot(node)];
            if (kind == NodeKind::Text) {
                captions.push_back({caption, caption->anchor * glm::vec2(view.size.width, view.size.height), {0, age}});
                continue;
            }
            const glm::vec3 point = store.world(node).origin;
            const double depth = view.toView(point).z;
            if (depth < view.nearPlane || (view.farPlane > 0 && depth > view.farPlane)) continue;
            if (const auto pixel = view.project(point)) captions.push_back({caption, *pixel, {-depth, age}});
        }
    }
    std::sort(captions.begin(), captions.end(), [](const Placed& a, const Placed& b) { return a.order < b.order; });
}

bool TextLayout::addQuads(const Placed& placed, glm::vec2 viewSize, float pixelRatio) {
    const Caption& caption = *placed.caption;
    const Paragraph& paragraph = caption.paragraph;
    const float em = caption.size * pixelRatio;
    const glm::vec2 padding = caption.background.a > 0 ? glm::round(glm::vec2(0.4F, 0.2F) * em) : glm::vec2(0);
    const glm::vec2 words(paragraph.width, paragraph.lineHeight * static_cast<float>(paragraph.lineWidths.size()));
    const glm::vec2 size = glm::ceil(words * em) + 2.0F * padding;
    // On whole pixels, so that a moving label keeps its look.
    const glm::vec2 corner = glm::round(placed.pixel + caption.offset * pixelRatio - caption.anchor * size);
    if (!overlapsView(corner - em, corner + size + em, viewSize)) return true;
    if (caption.background.a > 0) quads.push_back({corner, size, {-1, -1}, linearWithAlpha(caption.background)});

    const glm::vec4 color = linearWithAlpha(caption.color);
    for (const Paragraph::Glyph& glyph : paragraph.glyphs) {
        const glm::vec2 inEms(glyph.x + (paragraph.width - paragraph.lineWidths[glyph.line]) * caption.anchor.x,
                              paragraph.ascent + paragraph.lineHeight * static_cast<float>(glyph.line));
        const glm::vec2 pen = corner + padding + inEms * em;
        if (!overlapsView(pen - 2 * em, pen + 2 * em, viewSize)) continue;
        const glm::vec2 origin(std::floor(pen.x), std::round(pen.y));
        const int phase = em < 48 ? static_cast<int>((pen.x - origin.x) * GlyphAtlas::phases) : 0;
        const auto entry = atlas.find(glyph.id, em, std::min(phase, GlyphAtlas::phases - 1));
        if (!entry) return false;
        quads.push_back({origin + glm::vec2(entry->box.corner), entry->box.size, entry->texel, color});
    }
    return true;
}

const std::vector<TextQuad>& TextLayout::layOut(SceneState& state, const View& view, float pixelRatio) {
    gather(state, view);
    const auto everythingFits = [&] {
        quads.clear();
        return std::all_of(captions.begin(), captions.end(), [&](const Placed& placed) {
            return addQuads(placed, {view.size.width, view.size.height}, pixelRatio);
        });
    };
    if (everythingFits()) return quads;
    // It may be full of glyphs that earlier frames used.
    atlas.clear();
    if (!everythingFits() && !std::exchange(warned, true)) {
        warn(message("some text is left out: the different letters in view must fit in ",
                     Size{GlyphAtlas::side, GlyphAtlas::side}, " pixels"));
    }
    return quads;
}

} // namespace deuce::detail
