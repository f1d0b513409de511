#pragma once

#include "render/extract/culling.hpp"
#include "scene/node_store.hpp"

#include <span>
#include <vector>

namespace deuce::detail {

/// One see-through shape in a view.
struct TransparentShape {
    float depth = 0;
    Index block = 0;
    Index rank = 0; ///< Among its block's transparent members.
    Index key = 0;
    RenderQueue queue = RenderQueue::Opaque;
    Index node = 0;
    ShapeSide side = ShapeSide::Whole;
    float nesting = 0;       ///< Orders equal depths: outer far sides, inner shapes, and then outer near sides.
    std::uint64_t stage = 0; ///< Scratch for TransparentOrder.
    Index place = 0;         ///< The same.
};

/// Sorts from back to front by centres, except that a shape goes round any that lie inside it.
void sortByDepth(std::vector<TransparentShape>& shapes, const NodeStore& store);

/// Regroups shapes that are sorted from back to front into fewer draws. It swaps only shapes that do not overlap on the
/// screen, so the picture stays the same.
class TransparentOrder {
public:
    void regroup(std::span<TransparentShape> shapes, const NodeStore& store, const CullView& cullView);

private:
    /// For each small square of the screen, the stage of the latest shape that touches it.
    std::vector<std::uint64_t> cells;
};

} // namespace deuce::detail
