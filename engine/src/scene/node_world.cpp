#include "base/parallel.hpp"
#include "scene/node_store.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace deuce::detail {
namespace {

/// Works out `maxScale` and `traits` from `world`.
void measureBranch(Branch& branch) {
    const glm::mat3& axes = branch.world.linear;
    const glm::vec3 squares(glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2]));
    const float skew = std::abs(glm::dot(axes[0], axes[1])) + std::abs(glm::dot(axes[1], axes[2])) +
                       std::abs(glm::dot(axes[2], axes[0]));
    // By Gershgorin's theorem, the squared stretch in any direction lies between these two.
    const float max = std::max({squares.x, squares.y, squares.z}) + skew;
    const float min = std::min({squares.x, squares.y, squares.z}) - skew;
    const bool mirrored = glm::dot(glm::cross(axes[0], axes[1]), axes[2]) < 0;
    const bool uniform = min > max * 0.9999F && !mirrored;
    branch.maxScale = std::sqrt(max);
    branch.traits = (uniform ? 0 : trait::nonUniformScale) | (mirrored ? trait::mirrored : 0);
}

/// Along the shorter arc. Within one tick, this is too near to a true slerp to tell apart.
glm::quat blendRotation(glm::quat from, glm::quat to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

DEUCE_VECTORISED void blendColumn(const NodeBlock& block, const float* __restrict from, const float* __restrict to,
                                  float share, float* __restrict blended) {
    const Index count = block.used;
    for (Index slot = 0; slot < count; ++slot) {
        const float between = from[slot] + (to[slot] - from[slot]) * share;
        blended[slot] = (block.flags[slot] & flag::translated) != 0 ? between : to[slot];
    }
}

} // namespace

Index NodeStore::parentBranch(Index branch) const {
    const Index node = branches[branch].node;
    return block(node).parent[slot(node)];
}

void NodeStore::markBranchChanged(Index branch) const {
    invalidate(branch);
    if (!std::exchange(branches[branch].queued, true)) movedBranches.push_back(branch);
}

void NodeStore::invalidate(Index branch) const {
    const Branch& top = branches[branch];
    if (!top.valid) return;
    const bool isFirst = top.previousValid == none;
    (isFirst ? branches[parentBranch(branch)].firstValidChild : branches[top.previousValid].nextValid) = top.nextValid;
    if (top.nextValid != none) branches[top.nextValid].previousValid = top.previousValid;

    // Each branch visited here was made valid by an earlier read, so this costs no more than those reads did.
    for (branchStack.push_back(branch); !branchStack.empty();) {
        Branch& stale = branches[branchStack.back()];
        branchStack.pop_back();
        stale.valid = false;
        for (Index child = std::exchange(stale.firstValidChild, none); child != none;
             child = branches[child].nextValid) {
            branchStack.push_back(child);
        }
    }
}

const Branch& NodeStore::worldBranch(Index branch) const {
    for (Index at = branch; !branches[at].valid; at = parentBranch(at)) branchStack.push_back(at);
    for (; !branchStack.empty(); branchStack.pop_back()) {
        const Index at = branchStack.back();
        Branch& stale = branches[at];
        Branch& parent = branches[parentBranch(at)];
        stale.world = parent.world * affineOf(interpolatedPose(stale.node));
        stale.visible = parent.visible && (flags(stale.node) & flag::hidden) == 0;
        measureBranch(stale);
        stale.valid = true;
        stale.previousValid = none;
        stale.nextValid = std::exchange(parent.firstValidChild, at);
        if (stale.nextValid != none) branches[stale.nextValid].previousValid = at;
    }
    return branches[branch];
}

void NodeStore::propagateBranchMoves() const {
    // NOLINTNEXTLINE(modernize-loop-convert): the loop adds to the list.
    for (std::size_t next = 0; next < movedBranches.size(); ++next) {
        const Index moved = movedBranches[next];
        if (branches[moved].node == none) continue;
        for (Index child = worldBranch(moved).firstChild; child != none; child = nextSibling(child)) {
            blocks[child / blockSize]->changed = true;
            if ((flags(child) & flag::hasBranch) == 0) continue;
            const Index below = block(child).branch[slot(child)];
            if (!std::exchange(branches[below].queued, true)) movedBranches.push_back(below);
        }
    }
    for (const Index moved : movedBranches) branches[moved].queued = false;
    movedBranches.clear();
}

Affine NodeStore::world(Index node) const { return parentWorld(node) * affineOf(interpolatedPose(node)); }

bool NodeStore::visibleInTree(Index node) const {
    return (flags(node) & flag::hidden) == 0 && worldBranch(block(node).parent[slot(node)]).visible;
}

void NodeStore::setBlend(float share) const {
    if (share == blend) return;
    blend = share;
    for (const auto& owner : blocks) {
        if (owner->inMotion) markMovingChanged(*owner);
    }
}

void NodeStore::markMovingChanged(NodeBlock& block) const {
    block.changed = true;
    for (Index at = 0; at < block.used; ++at) {
        const std::uint8_t flags = block.flags[at];
        if ((flags & flag::hasBranch) != 0 && (flags & (flag::translated | flag::rotatedOrScaled)) != 0)
            markChanged(block, at);
    }
}

Pose NodeStore::interpolatedPose(Index node) const {
    Pose now = pose(node);
    if (blend == 1) return now;
    const Pose before = previousPose(node);
    now.position = before.position + (now.position - before.position) * blend;
    now.scale = before.scale + (now.scale - before.scale) * blend;
    if (now.rotation != before.rotation) now.rotation = blendRotation(before.rotation, now.rotation, blend);
    return now;
}

const Poses& NodeStore::interpolatedPoses(const NodeBlock& block, Poses& scratch) const {
    const Poses& now = block.local;
    if (blend == 1 || !block.inMotion) return now;
    const Poses& before = *block.previous;
    blendColumn(block, before.x.data(), now.x.data(), blend, scratch.x.data());
    blendColumn(block, before.y.data(), now.y.data(), blend, scratch.y.data());
    blendColumn(block, before.z.data(), now.z.data(), blend, scratch.z.data());
    std::copy_n(now.rotation.begin(), block.used, scratch.rotation.begin());
    std::copy_n(now.scale.begin(), block.used, scratch.scale.begin());
    std::copy_n(now.boundingRadius.begin(), block.used, scratch.boundingRadius.begin());
    std::copy_n(now.traits.begin(), block.used, scratch.traits.begin());
    for (Index at = 0; at < block.used; ++at) {
        if ((block.flags[at] & flag::rotatedOrScaled) == 0) continue;
        scratch.rotation[at] = blendRotation(before.rotation[at], now.rotation[at], blend);
        if (before.scale[at] == now.scale[at]) continue;
        scratch.scale[at] = before.scale[at] + (now.scale[at] - before.scale[at]) * blend;
        updateLocalBounds(block, at, scratch);
    }
    return scratch;
}

} // namespace deuce::detail
