#pragma once

#include "base/parallel.hpp"
#include "render/extract/draw_list.hpp"
#include "scene/world_bounds.hpp"

#include <algorithm>

namespace deuce::detail {

/// Calls `patch(block, slot, record)` for each listed shape whose batch key `wants` it, perhaps on several threads.
/// It lets a rare kind of shape add to its packed ShapeRecord, at no cost to the others.
template <class Wants, class Patch>
void patchRecords(const DrawList& drawList, const NodeStore& store, Wants wants, Patch patch) {
    const auto anyWanted = [&](const std::vector<Batch>& batches) {
        return std::any_of(batches.begin(), batches.end(), [&](const Batch& batch) { return wants(*batch.key); });
    };
    if (!anyWanted(drawList.opaqueBatches()) && !anyWanted(drawList.transparentBatches())) return;
    forEachInParallel(store.blocks.size(), minParallelBlocks, [&](std::size_t block) {
        const BlockList& list = drawList.blockList(block);
        std::size_t transparent = 0;
        for (const Run& run : list.runs) {
            if (!wants(store.batchKeys[run.key])) {
                transparent += run.countOf(RenderQueue::Transparent);
                continue;
            }
            std::array<Index, batchedQueues> next = run.first;
            for (const Index slot : list.slotsOf(run)) {
                const RenderQueue queue = list.queueOf(run, slot);
                if (queue == RenderQueue::Culled) continue;
                patch(*store.blocks[block], slot,
                      queue == RenderQueue::Transparent ? list.transparentRecords[transparent++]
                                                        : next[static_cast<std::size_t>(queue)]++);
            }
        }
    });
}

} // namespace deuce::detail
