#pragma once

#include "render/extract/culling.hpp"
#include "scene/node_store.hpp"

#include <span>
#include <vector>

namespace deuce::detail {

/// The shapes of one block that share a key.
struct Run {
    Index key = none;
    std::uint16_t begin = 0; ///< In BlockList::members.
    std::uint16_t end = 0;
    std::array<RenderQueue, queueCount> remap{}; ///< What the key makes of each queue that culling suggests.
    std::array<Index, queueCount> count{};
    std::array<Index, batchedQueues> first{}; ///< Where its records start.

    [[nodiscard]] Index countOf(RenderQueue queue) const { return count[static_cast<std::size_t>(queue)]; }
    /// How many PointRecords it has.
    [[nodiscard]] Index pointCount() const { return countOf(RenderQueue::TinyPoint) + countOf(RenderQueue::Point); }
    [[nodiscard]] Index firstOf(RenderQueue queue) const { return first[static_cast<std::size_t>(queue)]; }
    /// How many ShapeRecords it has.
    [[nodiscard]] Index shapeCount() const {
        return countOf(RenderQueue::Opaque) + countOf(RenderQueue::Mirrored) + countOf(RenderQueue::Transparent);
    }
};

/// One block's share of a draw list.
struct BlockList {
    std::vector<Run> runs;
    std::array<std::uint16_t, blockSize> members{}; ///< Slots, grouped by key.
    std::array<RenderQueue, blockSize> queues{};    ///< By slot, as culling suggests them.
    std::vector<Index> transparentRecords;          ///< The record of each transparent member, in order.
    DepthRange depths;
    float margin = 0;
    bool allowsPoints = false;
    bool stale = true; ///< Whether its records need writing.
    std::uint64_t batchKeysVersion = 0;
    std::uint64_t boundsVersion = 0;

    [[nodiscard]] std::span<const std::uint16_t> slotsOf(const Run& run) const {
        return {members.data() + run.begin, members.data() + run.end};
    }
    [[nodiscard]] RenderQueue queueOf(const Run& run, Index slot) const {
        return run.remap[static_cast<std::size_t>(queues[slot])];
    }
};

/// Groups the slots by key. Only a change of key calls for it, never a move.
void groupByKey(BlockList& list, const NodeBlock& block, const BatchKeyTable& keys, bool forShadows);

/// Culls the block, and counts each run's queues.
void assignQueues(BlockList& list, const NodeBlock& block, const CullView& cullView);

/// Writes the block's records to their places in the two arrays.
void packBlock(const BlockList& list, const NodeBlock& block, const NodeStore& store, PointRecord* points,
               ShapeRecord* shapes);

} // namespace deuce::detail
