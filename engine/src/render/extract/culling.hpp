#pragma once

#include "base/view.hpp"
#include "render/frame/frame.hpp"
#include "scene/node_block.hpp"

namespace deuce::detail {

/// What a draw list is made for.
struct CullView {
    View view;
    float pixelRatio = 1;
    float maxPointSize = 64; ///< In pixels.
    bool forShadows = false; ///< Lists what casts a shadow; for a sun, on either side of the eye.

    bool operator==(const CullView&) const = default;
};

/// Gives each slot the queue that its place and traits suggest; its batch key may then change it.
/// The view is widened by `margin` pixels, for outlines and lines.
DepthRange cullBlock(const NodeBlock& block, const CullView& cullView, float margin, bool allowPoints,
                     RenderQueue* queues);

} // namespace deuce::detail
