#pragma once

#include "render/extract/block_list.hpp"
#include "render/extract/transparent_order.hpp"

namespace deuce::detail {

struct SceneState;

/// What is in view, as batches over two flat arrays of records. It remembers what those arrays hold, so that blocks
/// in which nothing changed are neither culled nor written again.
class DrawList {
public:
    /// `records` tells its arrays from those of other lists: see BatchList.
    explicit DrawList(std::size_t records = 0) : records(records) {}

    void update(const SceneState& state, const CullView& cullView);
    /// Has the next pack() write everything, for arrays that lost their content.
    void forgetRecords();
    /// Writes the stale records to arrays of pointCount() and shapeCount(). Call it after every update().
    void pack(const NodeStore& store, PointRecord* points, ShapeRecord* shapes);

    [[nodiscard]] const std::vector<Batch>& opaqueBatches() const { return opaque; }
    /// From back to front.
    [[nodiscard]] const std::vector<Batch>& transparentBatches() const { return transparent; }
    [[nodiscard]] std::size_t pointCount() const { return pointTotal; }
    [[nodiscard]] std::size_t shapeCount() const { return shapeTotal; }
    [[nodiscard]] std::size_t bytes() const {
        return pointTotal * sizeof(PointRecord) + shapeTotal * sizeof(ShapeRecord);
    }
    [[nodiscard]] std::size_t staleBytes() const;
    /// Ranges that hold every record that the next pack() writes.
    [[nodiscard]] RecordRanges staleRanges() const;
    /// Whether the latest update() found anything moved, or the view changed.
    [[nodiscard]] bool changed() const { return anyChange; }
    [[nodiscard]] BatchList batches() const { return {cullView.view, depths, opaque, transparent, records}; }
    [[nodiscard]] const BlockList& blockList(std::size_t block) const { return lists[block]; }

private:
    void layOutOpaque(const BatchKeyTable& keys);
    void layOutTransparent(const NodeStore& store);

    std::size_t records;
    std::uint64_t scene = 0;
    CullView cullView;
    std::vector<BlockList> lists;
    std::vector<Batch> opaque;
    std::vector<Batch> transparent;
    std::vector<std::array<Index, batchedQueues>> cursors; // By key.
    std::vector<TransparentShape> transparentShapes;
    TransparentOrder transparentOrder;
    Index pointTotal = 0;
    Index shapeTotal = 0;
    DepthRange depths;
    bool anyChange = true;
};

} // namespace deuce::detail
