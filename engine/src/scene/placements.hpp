#pragma once

#include "scene/node_store.hpp"

namespace deuce::detail {

/// From this many blocks up, a pass over them gains from threads.
inline constexpr std::size_t blocksWorthThreads = 32;

/// Brings every block's `placed` and every Branch up to date. Blocks in which nothing moved cost nothing.
void updatePlacements(NodeStore& store);

/// Its two halves, for a pass that reads each block while it is still in the cache. The first brings the branches up
/// to date and marks the blocks below them; the second, which is safe on any thread, places one block if it changed.
void spreadBranchMoves(NodeStore& store);
void placeBlock(const NodeStore& store, NodeBlock& block);

/// The end of the run of slots, from `first` on, that share a parent.
inline Index endOfSiblings(const NodeBlock& block, Index first) {
    if (first >= block.siblingsFrom) return block.used;
    Index end = first + 1;
    while (end < block.used && block.parent[end] == block.parent[first]) ++end;
    return end;
}

} // namespace deuce::detail
