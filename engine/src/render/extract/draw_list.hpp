#pragma once

#include "render/extract/block_list.hpp"

namespace deuce::detail {

struct SceneState;

/// Records in a row that are one draw.
struct Batch {
    Index look = none;
    Route route = Route::Solid; ///< Never Clear or Culled.
    Index first = 0;
    Index count = 0;
};

/// What is in sight, as batches over two flat arrays of records. It remembers what those arrays hold, so that blocks
/// in which nothing changed are neither culled nor written again.
class DrawList {
public:
    void update(SceneState& state, const Sight& sight);
    /// Has the next pack() write everything, for arrays that lost their content.
    void forgetRecords();
    /// Writes the stale records to arrays of dotCount() and shapeCount(). Call it after every update().
    void pack(const NodeStore& store, DotRecord* dots, ShapeRecord* shapes);

    [[nodiscard]] const std::vector<Batch>& solidBatches() const { return solid; }
    /// From back to front.
    [[nodiscard]] const std::vector<Batch>& clearBatches() const { return clear; }
    [[nodiscard]] std::size_t dotCount() const { return dotTotal; }
    [[nodiscard]] std::size_t shapeCount() const { return shapeTotal; }
    [[nodiscard]] std::size_t bytes() const { return dotTotal * sizeof(DotRecord) + shapeTotal * sizeof(ShapeRecord); }
    [[nodiscard]] std::size_t staleBytes() const;
    /// Whether the latest update() found anything moved, or the sight changed.
    [[nodiscard]] bool changed() const { return anyChange; }
    [[nodiscard]] const Depths& depths() const { return reach; }
    [[nodiscard]] const BlockList& blockList(std::size_t block) const { return lists[block]; }

private:
    struct ClearShape {
        float depth;
        Index block;
        Index rank; ///< Among its block's clear members.
        Index look;
        Route route;
    };

    void layOutSolid(const BatchKeyTable& looks);
    void layOutClear(const NodeStore& store);

    std::uint64_t scene = 0;
    Sight sight;
    std::vector<BlockList> lists;
    std::vector<Batch> solid;
    std::vector<Batch> clear;
    std::vector<std::array<Index, batchedRoutes>> cursors; // By look.
    std::vector<ClearShape> clearShapes;
    Index dotTotal = 0;
    Index shapeTotal = 0;
    Depths reach;
    bool anyChange = true;
};

} // namespace deuce::detail
