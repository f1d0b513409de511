#include "systems/text/glyph_atlas.hpp"

#include "base/compiler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace deuce::detail {

std::optional<GlyphAtlas::Entry> GlyphAtlas::find(int glyph, float pixelsPerEm, int phase) {
    const std::uint64_t key =
        std::uint64_t{bitCast<std::uint32_t>(pixelsPerEm)} << 32U | static_cast<std::uint32_t>(glyph * phases + phase);
    if (const auto known = entries.find(key); known != entries.end()) return known->second;

    const float shift = static_cast<float>(phase) / phases;
    const GlyphBox box = glyphBox(glyph, pixelsPerEm, shift);
    const glm::ivec2 texel = next.x + box.size.x <= side ? next : glm::ivec2(0, shelfBottom);
    if (box.size.x > side || texel.y + box.size.y > side) return std::nullopt;

    bytes.resize(std::size_t{side} * side);
    drawGlyph(glyph, pixelsPerEm, shift, bytes.data() + std::ptrdiff_t{texel.y} * side + texel.x, side);
    next = {texel.x + box.size.x, texel.y};
    shelfBottom = std::max(shelfBottom, texel.y + box.size.y);
    firstChanged = std::min(firstChanged, texel.y);
    return entries[key] = {box, texel};
}

void GlyphAtlas::clear() {
    entries.clear();
    next = {};
    shelfBottom = 0;
}

std::pair<int, int> GlyphAtlas::takeChangedRows() {
    return {std::min(std::exchange(firstChanged, side), shelfBottom), shelfBottom};
}

} // namespace deuce::detail
