#include "render/extract/block_list.hpp"

#include "render/frame/batch_traits.hpp"

#include <cstring>

namespace deuce::detail {
namespace {

std::array<RenderQueue, queueCount> queueRemapFor(const BatchKey& key, bool forShadows) {
    const auto always = [](RenderQueue queue) {
        return std::array{queue, queue, queue, queue, queue, RenderQueue::Culled};
    };
    const bool cutOut = key.material.alphaCutoff > 0;
    if (forShadows && !castsShadow(key)) return always(RenderQueue::Culled);
    if (isGlass(key) || (!cutOut && hasTransparentParts(key))) return always(RenderQueue::Transparent);
    const bool canBePoint = isRayCast(key) && key.material.outline == 0 && key.material.shader.empty();
    const bool hasWinding = !isRayCast(key) && key.geometry->hasWinding();
    const RenderQueue asPoint = canBePoint ? RenderQueue::Point : RenderQueue::Opaque;
    const bool canBeTiny = canBePoint && !cutOut && (isLit(key) || !key.material.bitmap.empty());
    return {canBeTiny ? RenderQueue::TinyPoint : asPoint,
            asPoint,
            RenderQueue::Opaque,
            hasWinding ? RenderQueue::Mirrored : RenderQueue::Opaque,
            RenderQueue::Transparent,
            RenderQueue::Culled};
}

} // namespace

void groupByKey(BlockList& list, const NodeBlock& block, const BatchKeyTable& keys, bool forShadows) {
    std::array<std::uint64_t, blockSize> order;
    std::uint16_t count = 0;
    for (Index slot = 0; slot < block.used; ++slot) {
        if (block.batchKey[slot] != none) order[count++] = std::uint64_t{block.batchKey[slot]} * blockSize + slot;
    }
    std::sort(order.begin(), order.begin() + count);

    list.runs.clear();
    list.margin = 0;
    list.allowsPoints = false;
    for (std::uint16_t member = 0; member < count; ++member) {
        const auto index = static_cast<Index>(order[member] / blockSize);
        if (list.runs.empty() || list.runs.back().key != index) {
            const BatchKey& key = keys[index];
            list.runs.push_back({.key = index, .begin = member, .remap = queueRemapFor(key, forShadows)});
            list.margin = std::max(list.margin, 2 * key.geometry->lineWidth + static_cast<float>(key.material.outline));
            list.allowsPoints |= isPoint(list.runs.back().remap.front());
        }
        list.members[member] = order[member] % blockSize;
        list.runs.back().end = member + 1;
    }
    list.batchKeysVersion = block.batchKeysVersion;
    list.stale = true;
}

void assignQueues(BlockList& list, const NodeBlock& block, const CullView& cullView) {
    std::array<RenderQueue, blockSize> queues;
    list.depths = cullBlock(block, cullView, list.margin * cullView.pixelRatio, list.allowsPoints, queues.data());
    const bool sameQueues = !list.stale && std::memcmp(queues.data(), list.queues.data(), block.used) == 0;
    list.stale = !sameQueues || list.boundsVersion != block.boundsVersion;
    list.boundsVersion = block.boundsVersion;
    if (sameQueues) return;

    std::copy_n(queues.begin(), block.used, list.queues.begin());
    for (Run& run : list.runs) {
        // 11-bit counters in one register, as counters in memory would each wait on their last store.
        // That of Culled, the last, may overflow: nothing reads it.
        std::uint64_t counters = 0;
        for (const Index slot : list.slotsOf(run)) counters += std::uint64_t{1} << 11 * static_cast<int>(queues[slot]);
        run.count = {};
        for (const RenderQueue queue : run.remap) {
            run.count[static_cast<std::size_t>(queue)] += counters & 0x7FFU;
            counters >>= 11U;
        }
    }
}

} // namespace deuce::detail
