#include "render/extract/node_sizes.hpp"

#include "base/compiler.hpp"
#include "base/parallel.hpp"
#include "base/srgb.hpp"
#include "scene/world_bounds.hpp"

namespace deuce::detail {

namespace {

void writeNodeSize(ShapeRecord& record, glm::vec3 size, Color color) {
    const glm::u8vec4 bytes = toBytes(color);
    for (int axis = 0; axis < 3; ++axis) {
        // A GPU may flush a denormal, and the byte with it.
        const auto bits = bitCast<std::uint32_t>(std::max(size[axis], 1e-30F));
        record.axes[axis].w = bitCast<float>(((bits + 128) & ~255U) | bytes[axis]);
    }
}

void packBlockSizes(const BlockList& list, const NodeBlock& block, const BatchKeyTable& keys, ShapeRecord* shapes) {
    std::size_t transparent = 0;
    for (const Run& run : list.runs) {
        if (keys[run.key].material.shader.empty()) {
            transparent += run.countOf(RenderQueue::Transparent);
            continue;
        }
        std::array<Index, batchedQueues> next = run.first;
        for (const Index slot : list.slotsOf(run)) {
            const RenderQueue queue = list.queueOf(run, slot);
            if (queue == RenderQueue::Culled) continue;
            const Index record = queue == RenderQueue::Transparent ? list.transparentRecords[transparent++]
                                                                   : next[static_cast<std::size_t>(queue)]++;
            writeNodeSize(shapes[record], block.size[slot], block.color[slot]);
        }
    }
}

} // namespace

void packNodeSizes(const DrawList& list, const NodeStore& store, ShapeRecord* shapes) {
    const auto anyShader = [](const std::vector<Batch>& batches) {
        return std::any_of(batches.begin(), batches.end(),
                           [](const Batch& batch) { return !batch.key->material.shader.empty(); });
    };
    if (!anyShader(list.opaqueBatches()) && !anyShader(list.transparentBatches())) return;
    forEachInParallel(store.blocks.size(), minParallelBlocks, [&](std::size_t block) {
        packBlockSizes(list.blockList(block), *store.blocks[block], store.batchKeys, shapes);
    });
}

} // namespace deuce::detail
