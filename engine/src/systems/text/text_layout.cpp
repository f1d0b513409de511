#include "systems/text/text_layout.hpp"

#include "base/message.hpp"
#include "base/srgb.hpp"
#include "scene/node_access.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace deuce::detail {
namespace {

bool overlapsView(glm::vec2 min, glm::vec2 max, glm::vec2 viewSize) {
    return max.x > 0 && max.y > 0 && min.x < viewSize.x && min.y < viewSize.y;
}

glm::vec4 linearWithAlpha(Color color) { return {toLinear(color), color.a}; }

} // namespace

void TextLayout::gather(const SceneState& state, const View& view) {
    const NodeStore& store = state.store;
    captions.clear();
    for (const auto& [age, entry] : store.components<Caption>()) {
        const Caption& caption = entry.value;
        if (caption.text.empty() || !store.visibleInTree(entry.node)) continue;
        if (&store.type(entry.node) == &NodeAccess::typeOf<Text>()) {
            captions.push_back({&caption, caption.anchor * glm::vec2(view.size.width, view.size.height), {0, age}});
            continue;
        }
        const glm::vec3 point = store.world(entry.node).origin;
        const double depth = view.toView(point).z;
        if (depth < view.nearPlane || (view.farPlane > 0 && depth > view.farPlane)) continue;
        if (const auto pixel = view.project(point)) captions.push_back({&caption, *pixel, {-depth, age}});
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

const std::vector<TextQuad>& TextLayout::layOut(const SceneState& state, const View& view, float pixelRatio) {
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
