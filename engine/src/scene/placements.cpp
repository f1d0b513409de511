#include "scene/placements.hpp"

#include "base/parallel.hpp"

namespace deuce::detail {
namespace {

/// Returns every trait that any of the nodes has.
DEUCE_VECTORISED std::uint8_t placeSiblings(const Poses& __restrict local, const Branch& parent, Index first, Index end,
                                            Placements& __restrict placed) {
    const Affine world = parent.world;
    const float stretch = parent.visible ? parent.stretch : 0;
    for (std::size_t slot = first; slot < end; ++slot) {
        const glm::vec3 centre = world.linear[0] * local.x[slot] + world.linear[1] * local.y[slot] +
                                 world.linear[2] * local.z[slot] + world.origin;
        const float radius = local.reach[slot] * stretch;
        placed.x[slot] = centre.x;
        placed.y[slot] = centre.y;
        placed.z[slot] = centre.z;
        placed.radius[slot] = radius > 0 ? radius : -1;
    }
    const std::uint8_t stretched = parent.traits & trait::stretched;
    const std::uint8_t mirrored = parent.traits & trait::mirrored;
    std::uint8_t seen = 0;
    for (std::size_t slot = first; slot < end; ++slot) {
        placed.traits[slot] = (local.traits[slot] | stretched) ^ mirrored;
        seen |= local.traits[slot];
    }
    return seen;
}

} // namespace

void spreadBranchMoves(NodeStore& store) {
    std::vector<Index>& moved = store.movedBranches;
    for (std::size_t next = 0; next < moved.size(); ++next) {
        if (store.branches[moved[next]].node == none) continue;
        for (Index child = store.worldBranch(moved[next]).firstChild; child != none; child = store.nextSibling(child)) {
            NodeBlock& block = store.block(child);
            block.changed = true;
            if ((store.flags(child) & flag::branches) == 0) continue;
            const Index branch = block.branch[NodeStore::slot(child)];
            if (!std::exchange(store.branches[branch].queued, true)) moved.push_back(branch);
        }
    }
    for (const Index branch : moved) store.branches[branch].queued = false;
    moved.clear();
}

void placeBlock(const NodeStore& store, NodeBlock& block) {
    if (!block.changed) return;
    Poses scratch;
    const Poses& local = store.shownPoses(block, scratch);
    for (Index first = 0, end = 0; first < block.used; first = end) {
        end = endOfSiblings(block, first);
        const Branch& parent = store.branches[block.parent[first]];
        if ((placeSiblings(local, parent, first, end, block.placed) & trait::offCentre) == 0) continue;
        for (Index slot = first; slot < end; ++slot) {
            if ((local.traits[slot] & trait::offCentre) == 0) continue;
            const glm::vec3 own = store.looks[block.look[slot]].geometry->centre * block.size[slot];
            const glm::vec3 centre = parent.world.apply(affineOf(local.pose(slot)).apply(own));
            block.placed.x[slot] = centre.x;
            block.placed.y[slot] = centre.y;
            block.placed.z[slot] = centre.z;
        }
    }
    block.changed = false;
    ++block.placedVersion;
}

void updatePlacements(NodeStore& store) {
    spreadBranchMoves(store);
    std::size_t changed = 0;
    for (const auto& block : store.blocks) changed += block->changed ? 1 : 0;
    const std::size_t count = store.blocks.size();
    forEachInParallel(count, changed >= blocksWorthThreads ? 0 : none,
                      [&](std::size_t index) { placeBlock(store, *store.blocks[index]); });
}

} // namespace deuce::detail
