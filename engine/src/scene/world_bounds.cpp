#include "scene/world_bounds.hpp"

#include "base/parallel.hpp"
#include "scene/deformation.hpp"

namespace deuce::detail {
namespace {

/// Returns every trait that any of the nodes has.
DEUCE_VECTORISED std::uint8_t transformBounds(const Poses& __restrict local, const Branch& parent, Index first,
                                              Index end, WorldBounds& __restrict bounds) {
    const Affine world = parent.world;
    const float stretch = parent.visible ? parent.maxScale : 0;
    for (std::size_t slot = first; slot < end; ++slot) {
        const glm::vec3 centre = world.linear[0] * local.x[slot] + world.linear[1] * local.y[slot] +
                                 world.linear[2] * local.z[slot] + world.origin;
        const float radius = local.boundingRadius[slot] * stretch;
        bounds.x[slot] = centre.x;
        bounds.y[slot] = centre.y;
        bounds.z[slot] = centre.z;
        bounds.radius[slot] = radius > 0 ? radius : -1;
    }
    const std::uint8_t stretched = parent.traits & trait::nonUniformScale;
    const std::uint8_t mirrored = parent.traits & trait::mirrored;
    std::uint8_t seen = 0;
    for (std::size_t slot = first; slot < end; ++slot) {
        bounds.traits[slot] = (local.traits[slot] | stretched) ^ mirrored;
        seen |= local.traits[slot];
    }
    return seen;
}

} // namespace

void updateBlockBounds(const NodeStore& store, std::size_t blockIndex) {
    NodeBlock& block = *store.blocks[blockIndex];
    if (!block.changed) return;
    Poses scratch;
    const Poses& local = store.interpolatedPoses(block, scratch);
    for (Index first = 0, end = 0; first < block.used; first = end) {
        end = endOfSiblings(block, first);
        const Branch& parent = store.branch(block.parent[first]);
        if ((transformBounds(local, parent, first, end, block.bounds) & trait::offCentre) == 0) continue;
        for (Index slot = first; slot < end; ++slot) {
            if ((local.traits[slot] & trait::offCentre) == 0) continue;
            const Deformation* deformed = store.deformation(block, slot);
            const Geometry& geometry = *store.batchKeys[block.batchKey[slot]].geometry;
            const glm::vec3 own = (deformed != nullptr ? deformed->centre : geometry.centre) * block.size[slot];
            const glm::vec3 centre = parent.world.apply(affineOf(local.pose(slot)).apply(own));
            block.bounds.x[slot] = centre.x;
            block.bounds.y[slot] = centre.y;
            block.bounds.z[slot] = centre.z;
        }
    }
    block.changed = false;
    ++block.boundsVersion;
}

void updateWorldBounds(const NodeStore& store) {
    store.propagateBranchMoves();
    std::size_t changed = 0;
    for (const auto& block : store.blocks) changed += block->changed ? 1 : 0;
    const std::size_t count = store.blocks.size();
    forEachInParallel(count, changed >= minParallelBlocks ? 0 : none,
                      [&](std::size_t index) { updateBlockBounds(store, index); });
}

} // namespace deuce::detail
