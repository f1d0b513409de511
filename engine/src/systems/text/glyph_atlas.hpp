#pragma once

#include "systems/text/font.hpp"

#include <optional>
#include <span>
#include <unordered_map>

namespace deuce::detail {

/// The glyphs in use, each drawn once into one square of coverage bytes. Its memory is fixed.
class GlyphAtlas {
public:
    static constexpr int side = 2048;
    /// Places across a pixel that a glyph can start at, which keeps small text evenly spaced.
    static constexpr int phases = 4;

    struct Entry {
        GlyphBox box;
        glm::ivec2 texel{};
    };

    /// Draws the glyph if it is new. Empty if there is no room left.
    std::optional<Entry> find(int glyph, float pixelsPerEm, int phase);
    void clear();

    [[nodiscard]] std::span<const std::uint8_t> coverage() const { return bytes; }
    /// The first row drawn on since the last call, and the one after the last.
    std::pair<int, int> takeChangedRows();

private:
    std::unordered_map<std::uint64_t, Entry> entries;
    std::vector<std::uint8_t> bytes;
    glm::ivec2 next{}; ///< Glyphs stand in shelves, from the top left.
    int shelfBottom = 0;
    int firstChanged = side;
};

} // namespace deuce::detail
