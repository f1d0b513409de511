#pragma once

#include "systems/text/overlay.hpp"

#include <glm/common.hpp>

namespace deuce::detail {

/// An overlay that fills a rectangle, which is anchored to a corner, an edge or the centre of the view.
class ScreenBox : public Overlay {
public:
    /// Checks the `anchor`, `size` and `margin` of a node's options.
    template <class Options>
    ScreenBox(const Check& check, const Options& options, int minSide = 1)
        : Overlay(check, options.anchor), size(options.size.width, options.size.height),
          offset(options.margin * (1.0F - 2.0F * anchor)) {
        check.range("size.width", options.size.width, minSide, 16384);
        check.range("size.height", options.size.height, minSide, 16384);
        check.finite("margin", options.margin);
    }

protected:
    /// On whole pixels, for a box of `boxSize` before the pixel ratio.
    [[nodiscard]] Rect rectAt(glm::vec2 point, glm::vec2 boxSize, float pixelRatio) const {
        const glm::vec2 scaled = glm::max(glm::round(boxSize * pixelRatio), 1.0F);
        return {glm::round(point + offset * pixelRatio - anchor * scaled), scaled};
    }

    glm::vec2 size;
    glm::vec2 offset;
};

} // namespace deuce::detail
