#pragma once

#include "scene/node_store.hpp"

namespace deuce::detail {

/// From this many blocks up, a pass over them gains from threads.
inline constexpr std::size_t minParallelBlocks = 32;

/// Brings every block's `bounds` up to date. Blocks in which nothing moved cost nothing.
void updateWorldBounds(const NodeStore& store);

/// The same for one block, for a pass that goes on to read the block while it is in the cache. Call
/// NodeStore::propagateBranchMoves first. Safe on any thread.
void updateBlockBounds(const NodeStore& store, std::size_t blockIndex);

/// The end of the run of slots, from `first` on, that share a parent.
inline Index endOfSiblings(const NodeBlock& block, Index first) {
    if (first >= block.siblingsFrom) return block.used;
    Index end = first + 1;
    while (end < block.used && block.parent[end] == block.parent[first]) ++end;
    return end;
}

} // namespace deuce::detail
