#include "render/extract/poses.hpp"

#include "base/compiler.hpp"
#include "base/message.hpp"
#include "base/srgb.hpp"
#include "render/extract/patch_records.hpp"
#include "render/frame/batch_traits.hpp"
#include "systems/deformation/deformed_shape.hpp"

namespace deuce::detail {

void extractPoses(const NodeStore& store, std::vector<glm::vec4>& texels) {
    const auto& shapes = store.components<DeformedShape>();
    if (shapes.empty()) return texels.clear();
    const DeformedShape& last = shapes.rbegin()->second.value;
    const std::size_t count = last.poseOffset + 3 * last.joints.size();
    constexpr std::size_t maxTexels = 4'000'000; // A record has 22 bits for the offset, and not all may be ones.
    if (count > maxTexels) {
        throw GraphicsError(
            message("the scene's skins and morph targets take ", count, " texels, and the limit is ", maxTexels));
    }
    texels.resize((count + tableWidth - 1) / tableWidth * tableWidth);
    for (const auto& [generation, entry] : shapes) {
        const DeformedPose& pose = entry.value.pose;
        std::size_t at = entry.value.poseOffset;
        for (std::size_t target = 0; target < pose.weights.size(); ++target) {
            if (pose.weights[target] != 0) texels[--at] = {target, pose.weights[target], 0, 0};
        }
        texels[--at] = {};
        at = entry.value.poseOffset;
        for (const Affine& joint : pose.jointMatrices) {
            for (int row = 0; row < 3; ++row)
                texels[at++] = {joint.linear[0][row], joint.linear[1][row], joint.linear[2][row], joint.origin[row]};
        }
    }
}

void packPoseOffsets(const DrawList& list, const NodeStore& store, ShapeRecord* shapes) {
    const auto& deformed = store.components<DeformedShape>();
    patchRecords(list, store, isDeformed, [&](const NodeBlock& block, Index slot, Index record) {
        constexpr std::uint32_t normalFloat = 1U << 30U; // A GPU may flush a denormal.
        const auto offset = static_cast<std::uint32_t>(deformed.at(block.generation[slot]).value.poseOffset);
        shapes[record].origin.w = bitCast<float>(normalFloat | offset << 8U | toByte(block.color[slot].a));
    });
}

} // namespace deuce::detail
