#pragma once

#include "base/view.hpp"
#include "render/frame/records.hpp"

#include <limits>
#include <span>

namespace deuce::detail {

inline constexpr float maxFloat = std::numeric_limits<float>::max();

/// How deep into a view its shapes reach.
struct DepthRange {
    float nearest = maxFloat;
    float nearestBack = maxFloat; ///< The least depth at which a shape ends.
    float farthest = -maxFloat;

    void add(const DepthRange& more) {
        nearest = std::min(nearest, more.nearest);
        nearestBack = std::min(nearestBack, more.nearestBack);
        farthest = std::max(farthest, more.farthest);
    }
};

/// The shapes that a camera or a light sees.
struct BatchList {
    View view;
    DepthRange depths;
    std::span<const Batch> opaque;
    std::span<const Batch> transparent; ///< From back to front.
    std::size_t records = 0;            ///< Which of the renderer's record buffers the batches index.
};

} // namespace deuce::detail
