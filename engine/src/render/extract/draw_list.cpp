#include "render/extract/draw_list.hpp"

#include "base/parallel.hpp"
#include "scene/scene_state.hpp"
#include "scene/world_bounds.hpp"

#include <functional>
#include <tuple>

namespace deuce::detail {

void DrawList::update(const SceneState& state, const CullView& newCullView) {
    const NodeStore& store = state.store;
    store.propagateBranchMoves();
    if (std::exchange(scene, state.serial) != state.serial) lists.clear();
    lists.resize(store.blocks.size());
    const bool sameView = std::exchange(cullView, newCullView) == newCullView;

    const auto isCurrent = [&](std::size_t block) {
        return sameView && !store.blocks[block]->changed &&
               lists[block].boundsVersion == store.blocks[block]->boundsVersion;
    };
    std::size_t outdated = 0;
    for (std::size_t block = 0; block < lists.size(); ++block) outdated += isCurrent(block) ? 0 : 1;
    anyChange = outdated > 0;
    if (!anyChange) return;

    forEachInParallel(lists.size(), outdated >= minParallelBlocks ? 0 : none, [&](std::size_t index) {
        if (isCurrent(index)) return;
        const NodeBlock& block = *store.blocks[index];
        updateBlockBounds(store, index);
        if (lists[index].batchKeysVersion != block.batchKeysVersion)
            groupByKey(lists[index], block, store.batchKeys, cullView.forShadows);
        assignQueues(lists[index], block, cullView);
    });
    depths = {};
    for (const BlockList& list : lists) depths.add(list.depths);
    layOutOpaque(store.batchKeys);
    layOutTransparent(store);
}

void DrawList::layOutOpaque(const BatchKeyTable& keys) {
    cursors.assign(keys.size(), {});
    for (const BlockList& list : lists) {
        for (const Run& run : list.runs) {
            for (std::size_t queue = 0; queue < batchedQueues; ++queue) cursors[run.key][queue] += run.count[queue];
        }
    }
    opaque.clear();
    opaque.reserve(batchedQueues * cursors.capacity());
    pointTotal = 0;
    shapeTotal = 0;
    for (Index key = 0; key < cursors.size(); ++key) {
        for (const RenderQueue queue :
             {RenderQueue::TinyPoint, RenderQueue::Point, RenderQueue::Opaque, RenderQueue::Mirrored}) {
            Index& total = isPoint(queue) ? pointTotal : shapeTotal;
            const Index count = std::exchange(cursors[key][static_cast<std::size_t>(queue)], total);
            if (count > 0) opaque.push_back({&keys[key], queue, total, count});
            total += count;
        }
    }
    for (BlockList& list : lists) {
        for (Run& run : list.runs) {
            for (std::size_t queue = 0; queue < batchedQueues; ++queue) {
                list.stale |= run.count[queue] > 0 && run.first[queue] != cursors[run.key][queue];
                run.first[queue] = cursors[run.key][queue];
                cursors[run.key][queue] += run.count[queue];
            }
        }
    }
}

void DrawList::layOutTransparent(const NodeStore& store) {
    transparentShapes.clear();
    for (Index index = 0; index < lists.size(); ++index) {
        BlockList& list = lists[index];
        const WorldBounds& bounds = store.blocks[index]->bounds;
        Index rank = 0;
        for (const Run& run : list.runs) {
            if (run.countOf(RenderQueue::Transparent) == 0) continue;
            const bool hasWinding = store.batchKeys[run.key].geometry->hasWinding();
            for (const Index slot : list.slotsOf(run)) {
                if (list.queueOf(run, slot) != RenderQueue::Transparent) continue;
                const bool mirrored = hasWinding && (bounds.traits[slot] & trait::mirrored) != 0;
                const float depth = glm::dot(bounds.centre(slot) - cullView.view.eye, cullView.view.axes[2]);
                transparentShapes.push_back({depth, index, rank++, run.key,
                                             mirrored ? RenderQueue::Mirrored : RenderQueue::Opaque,
                                             index * blockSize + slot});
            }
        }
        list.transparentRecords.resize(rank, none);
    }
    sortByDepth(transparentShapes, store);
    if (!cullView.forShadows) transparentOrder.regroup(transparentShapes, store, cullView);

    transparent.clear();
    transparent.reserve(transparentShapes.capacity());
    for (const TransparentShape& shape : transparentShapes) {
        const BatchKey* key = &store.batchKeys[shape.key];
        BlockList& list = lists[shape.block];
        Index& record = list.transparentRecords[shape.rank];
        if (shape.side == ShapeSide::Near) { // Its far side has the record.
            if (!cullView.forShadows) transparent.push_back({key, shape.queue, record, 1, shape.side});
            continue;
        }
        const Batch next{key, shape.queue, shapeTotal, 0, shape.side};
        const auto drawOf = [](const Batch& batch) { return std::tie(batch.key, batch.queue, batch.side); };
        if (transparent.empty() || drawOf(transparent.back()) != drawOf(next)) transparent.push_back(next);
        ++transparent.back().count;
        list.stale |= std::exchange(record, shapeTotal) != shapeTotal;
        ++shapeTotal;
    }
}

void DrawList::forgetRecords() {
    for (BlockList& list : lists) list.stale = true;
}

std::size_t DrawList::staleBytes() const {
    std::size_t total = 0;
    for (const BlockList& list : lists) {
        if (!list.stale) continue;
        for (const Run& run : list.runs) {
            total += run.pointCount() * sizeof(PointRecord) + run.shapeCount() * sizeof(ShapeRecord);
        }
    }
    return total;
}

RecordRanges DrawList::staleRanges() const {
    RecordRanges ranges;
    for (const BlockList& list : lists) {
        if (!list.stale) continue;
        for (const Run& run : list.runs) {
            for (std::size_t queue = 0; queue < batchedQueues; ++queue) {
                RecordRange& range = isPoint(static_cast<RenderQueue>(queue)) ? ranges.points : ranges.shapes;
                range.include(run.first[queue], run.count[queue]);
            }
        }
        for (const Index record : list.transparentRecords) ranges.shapes.include(record, 1);
    }
    return ranges;
}

void DrawList::pack(const NodeStore& store, PointRecord* points, ShapeRecord* shapes) {
    const auto stale =
        static_cast<std::size_t>(std::count_if(lists.begin(), lists.end(), std::mem_fn(&BlockList::stale)));
    forEachInParallel(lists.size(), stale >= minParallelBlocks ? 0 : none, [&](std::size_t index) {
        if (std::exchange(lists[index].stale, false))
            packBlock(lists[index], *store.blocks[index], store, points, shapes);
    });
}

} // namespace deuce::detail
