#include "render/extract/node_sizes.hpp"

#include "base/compiler.hpp"
#include "base/srgb.hpp"
#include "render/extract/patch_records.hpp"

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

} // namespace

void packNodeSizes(const DrawList& list, const NodeStore& store, ShapeRecord* shapes) {
    patchRecords(
        list, store, [](const BatchKey& key) { return !key.material.shader.empty(); },
        [&](const NodeBlock& block, Index slot, Index record) {
            writeNodeSize(shapes[record], block.size[slot], block.color[slot]);
        });
}

} // namespace deuce::detail
