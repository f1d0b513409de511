#include "render/extract/draw_list.hpp"

#include "base/parallel.hpp"
#include "scene/scene_state.hpp"
#include "scene/world_bounds.hpp"

namespace deuce::detail {

void DrawList::update(SceneState& state, const Sight& newSight) {
    NodeStore& store = state.store;
    store.propagateBranchMoves();
    if (std::exchange(scene, state.serial) != state.serial) lists.clear();
    lists.resize(store.blocks.size());
    const bool sameSight = std::exchange(sight, newSight) == newSight;

    const auto isCurrent = [&](std::size_t block) {
        return sameSight && !store.blocks[block]->changed &&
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
            groupByLook(lists[index], block, store.batchKeys, sight.ofSun);
        routeMembers(lists[index], block, sight);
    });
    reach = {};
    for (const BlockList& list : lists) reach.add(list.depths);
    layOutSolid(store.batchKeys);
    layOutClear(store);
}

void DrawList::layOutSolid(const BatchKeyTable& looks) {
    cursors.assign(looks.size(), {});
    for (const BlockList& list : lists) {
        for (const Run& run : list.runs) {
            for (std::size_t route = 0; route < batchedRoutes; ++route) cursors[run.look][route] += run.count[route];
        }
    }
    solid.clear();
    solid.reserve(batchedRoutes * cursors.capacity());
    dotTotal = 0;
    shapeTotal = 0;
    for (Index look = 0; look < cursors.size(); ++look) {
        for (const Route route : {Route::Speck, Route::Dot, Route::Solid, Route::Mirrored}) {
            Index& total = isPoint(route) ? dotTotal : shapeTotal;
            const Index count = std::exchange(cursors[look][static_cast<std::size_t>(route)], total);
            if (count > 0) solid.push_back({look, route, total, count});
            total += count;
        }
    }
    for (BlockList& list : lists) {
        for (Run& run : list.runs) {
            for (std::size_t route = 0; route < batchedRoutes; ++route) {
                list.stale |= run.count[route] > 0 && run.first[route] != cursors[run.look][route];
                run.first[route] = cursors[run.look][route];
                cursors[run.look][route] += run.count[route];
            }
        }
    }
}

void DrawList::layOutClear(const NodeStore& store) {
    clearShapes.clear();
    for (Index index = 0; index < lists.size(); ++index) {
        BlockList& list = lists[index];
        const WorldBounds& placed = store.blocks[index]->bounds;
        Index rank = 0;
        for (const Run& run : list.runs) {
            if (run.countOf(Route::Clear) == 0) continue;
            const bool hasWinding = store.batchKeys[run.look].geometry->hasWinding();
            for (const Index slot : list.slotsOf(run)) {
                if (list.routeOf(run, slot) != Route::Clear) continue;
                const bool mirrored = hasWinding && (placed.traits[slot] & trait::mirrored) != 0;
                const float depth = glm::dot(placed.centre(slot) - sight.view.eye, sight.view.axes[2]);
                clearShapes.push_back({depth, index, rank++, run.look, mirrored ? Route::Mirrored : Route::Solid});
            }
        }
        list.clearPlaces.resize(rank, none);
    }
    std::sort(clearShapes.begin(), clearShapes.end(), [](const ClearShape& one, const ClearShape& other) {
        return std::tie(other.depth, one.block, one.rank) < std::tie(one.depth, other.block, other.rank);
    });

    clear.clear();
    clear.reserve(clearShapes.capacity());
    for (const ClearShape& shape : clearShapes) {
        if (clear.empty() || clear.back().look != shape.look || clear.back().route != shape.route) {
            clear.push_back({shape.look, shape.route, shapeTotal, 0});
        }
        ++clear.back().count;
        BlockList& list = lists[shape.block];
        list.stale |= std::exchange(list.clearPlaces[shape.rank], shapeTotal) != shapeTotal;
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
            total += run.dotCount() * sizeof(DotRecord) + run.shapeCount() * sizeof(ShapeRecord);
        }
    }
    return total;
}

void DrawList::pack(const NodeStore& store, DotRecord* dots, ShapeRecord* shapes) {
    const auto stale =
        static_cast<std::size_t>(std::count_if(lists.begin(), lists.end(), std::mem_fn(&BlockList::stale)));
    forEachInParallel(lists.size(), stale >= minParallelBlocks ? 0 : none, [&](std::size_t index) {
        if (std::exchange(lists[index].stale, false))
            packBlock(lists[index], *store.blocks[index], store, dots, shapes);
    });
}

} // namespace deuce::detail
