#include "base/parallel.hpp"
#include "scene/node_store.hpp"

#include <algorithm>
#include <cmath>

namespace deuce::detail {
namespace {

/// Works out `stretch` and `traits` from `world`.
void measureBranch(Branch& branch) {
    const glm::mat3& axes = branch.world.linear;
    const glm::vec3 squares(glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2]));
    const float skew = std::abs(glm::dot(axes[0], axes[1])) + std::abs(glm::dot(axes[1], axes[2])) +
                       std::abs(glm::dot(axes[2], axes[0]));
    // By Gershgorin's theorem, the squared stretch in any direction lies between these two.
    const float most = std::max({squares.x, squares.y, squares.z}) + skew;
    const float least = std::min({squares.x, squares.y, squares.z}) - skew;
    const bool mirrored = glm::dot(glm::cross(axes[0], axes[1]), axes[2]) < 0;
    const bool even = least > most * 0.9999F && !mirrored;
    branch.stretch = std::sqrt(most);
    branch.traits = (even ? 0 : trait::stretched) | (mirrored ? trait::mirrored : 0);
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
        blended[slot] = (block.flags[slot] & flag::shifted) != 0 ? between : to[slot];
    }
}

} // namespace

void NodeStore::touchBranch(Index branch) {
    ++epoch;
    if (!std::exchange(branches[branch].queued, true)) movedBranches.push_back(branch);
}

const Branch& NodeStore::worldBranch(Index branch) {
    const auto above = [this](Index below) { return block(branches[below].node).parent[slot(branches[below].node)]; };
    for (Index at = branch; at != 0 && branches[at].epoch != epoch; at = above(at)) pathScratch.push_back(at);
    for (; !pathScratch.empty(); pathScratch.pop_back()) {
        Branch& stale = branches[pathScratch.back()];
        const Branch& parent = branches[above(pathScratch.back())];
        stale.world = parent.world * affineOf(shownPose(stale.node));
        stale.visible = parent.visible && (flags(stale.node) & flag::hidden) == 0;
        stale.epoch = epoch;
        measureBranch(stale);
    }
    return branches[branch];
}

Affine NodeStore::world(Index node) {
    return worldBranch(block(node).parent[slot(node)]).world * affineOf(shownPose(node));
}

bool NodeStore::shown(Index node) {
    return (flags(node) & flag::hidden) == 0 && worldBranch(block(node).parent[slot(node)]).visible;
}

void NodeStore::setBlend(float share) {
    if (share == blend) return;
    blend = share;
    for (const auto& owner : blocks) {
        if (owner->inMotion) touchMoving(*owner);
    }
}

void NodeStore::touchMoving(NodeBlock& block) {
    block.changed = true;
    for (Index at = 0; at < block.used; ++at) {
        const std::uint8_t flags = block.flags[at];
        if ((flags & flag::branches) != 0 && (flags & (flag::shifted | flag::turned)) != 0) touch(block, at);
    }
}

Pose NodeStore::shownPose(Index node) const {
    Pose now = pose(node);
    if (blend == 1) return now;
    const Pose before = previousPose(node);
    now.position = before.position + (now.position - before.position) * blend;
    now.scale = before.scale + (now.scale - before.scale) * blend;
    if (now.rotation != before.rotation) now.rotation = blendRotation(before.rotation, now.rotation, blend);
    return now;
}

const Poses& NodeStore::shownPoses(const NodeBlock& block, Poses& scratch) const {
    const Poses& now = block.local;
    if (blend == 1 || !block.inMotion) return now;
    const Poses& before = *block.previous;
    blendColumn(block, before.x.data(), now.x.data(), blend, scratch.x.data());
    blendColumn(block, before.y.data(), now.y.data(), blend, scratch.y.data());
    blendColumn(block, before.z.data(), now.z.data(), blend, scratch.z.data());
    std::copy_n(now.rotation.begin(), block.used, scratch.rotation.begin());
    std::copy_n(now.scale.begin(), block.used, scratch.scale.begin());
    std::copy_n(now.reach.begin(), block.used, scratch.reach.begin());
    std::copy_n(now.traits.begin(), block.used, scratch.traits.begin());
    for (Index at = 0; at < block.used; ++at) {
        if ((block.flags[at] & flag::turned) == 0) continue;
        scratch.rotation[at] = blendRotation(before.rotation[at], now.rotation[at], blend);
        if (before.scale[at] == now.scale[at]) continue;
        scratch.scale[at] = before.scale[at] + (now.scale[at] - before.scale[at]) * blend;
        measure(block, at, scratch);
    }
    return scratch;
}

} // namespace deuce::detail
