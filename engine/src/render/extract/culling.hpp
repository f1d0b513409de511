#pragma once

#include "base/view.hpp"
#include "render/extract/records.hpp"
#include "scene/node_block.hpp"

#include <algorithm>
#include <limits>

namespace deuce::detail {

inline constexpr float endless = std::numeric_limits<float>::max();

/// What a draw list is made for.
struct Sight {
    View view;
    float pixelRatio = 1;
    float widestDot = 64; ///< In pixels.
    bool ofSun = false;   ///< Lists what casts a shadow, on either side of the eye.

    bool operator==(const Sight&) const = default;
};

/// How deep into the view the shapes in sight reach.
struct Depths {
    float nearest = endless;
    float nearestBack = endless; ///< The least depth at which a shape ends.
    float farthest = -endless;

    void add(const Depths& more) {
        nearest = std::min(nearest, more.nearest);
        nearestBack = std::min(nearestBack, more.nearestBack);
        farthest = std::max(farthest, more.farthest);
    }
};

/// Gives each slot the route that its place and traits suggest; its look has the last word.
/// The view is widened by `margin` pixels, for outlines and lines.
Depths cullBlock(const NodeBlock& block, const Sight& sight, float margin, bool allowDots, Route* routes);

} // namespace deuce::detail
