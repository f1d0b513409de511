#include "base/parallel.hpp"
#include "scene/node_store.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace deuce::detail {
namespace {

DEUCE_VECTORISED bool clearMotionFlags(std::uint8_t* __restrict flags, Index count) {
    std::uint8_t seen = 0;
    for (Index slot = 0; slot < count; ++slot) {
        const std::uint8_t was = flags[slot];
        const std::uint8_t ends = (was & flag::carried) != 0 ? flag::carried : flag::shifted;
        flags[slot] = was & ~(ends | flag::turned | flag::fresh);
        seen |= was;
    }
    return (seen & flag::carried) != 0;
}

} // namespace

Poses& startMotion(NodeBlock& block) {
    if (!block.previous) block.previous = std::make_unique_for_overwrite<Poses>();
    block.inMotion = true;
    return *block.previous;
}

void NodeStore::forgetMotion() {
    for (const auto& owner : blocks) {
        if (owner->inMotion) owner->inMotion = clearMotionFlags(owner->flags.data(), owner->used);
    }
}

Pose NodeStore::previousPose(Index node) const {
    Pose before = pose(node);
    const Poses* previous = block(node).previous.get();
    if ((flags(node) & flag::shifted) != 0) before.position = previous->position(slot(node));
    if ((flags(node) & flag::turned) != 0) {
        before.rotation = previous->rotation[slot(node)];
        before.scale = previous->scale[slot(node)];
    }
    return before;
}

void NodeStore::keepRotationAndScale(NodeBlock& block, Index slot, Move move) {
    std::uint8_t& flags = block.flags[slot];
    if (move == Move::Jump) {
        flags &= ~flag::turned;
    } else if ((flags & (flag::turned | flag::fresh)) == 0) {
        Poses& previous = startMotion(block);
        previous.rotation[slot] = block.local.rotation[slot];
        previous.scale[slot] = block.local.scale[slot];
        flags |= flag::turned;
    }
    block.hasTurnsOrScales = true;
    touch(block, slot);
}

void NodeStore::setRotation(Index node, glm::quat rotation, Move move) {
    keepRotationAndScale(block(node), slot(node), move);
    block(node).local.rotation[slot(node)] = rotation;
}

void NodeStore::setScale(Index node, glm::vec3 scale, Move move) {
    NodeBlock& owner = block(node);
    keepRotationAndScale(owner, slot(node), move);
    owner.local.scale[slot(node)] = scale;
    measure(owner, slot(node), owner.local);
}

void NodeStore::setHidden(Index node, bool hidden) {
    NodeBlock& owner = block(node);
    flags(node) = hidden ? flags(node) | flag::hidden : flags(node) & ~flag::hidden;
    measure(owner, slot(node), owner.local);
    touch(owner, slot(node));
}

void NodeStore::setSize(Index node, glm::vec3 size) {
    NodeBlock& owner = block(node);
    owner.size[slot(node)] = size;
    measure(owner, slot(node), owner.local);
    owner.changed = true;
    reportEdit(node);
}

void NodeStore::setColor(Index node, Color color) {
    NodeBlock& owner = block(node);
    owner.color[slot(node)] = color;
    owner.hasColors |= color != Color{1, 1, 1};
    std::uint8_t& traits = owner.local.traits[slot(node)];
    traits = color.a < 1 ? traits | trait::translucent : traits & ~trait::translucent;
    owner.changed = true;
}

void NodeStore::setLook(Index node, const SharedGeometry& geometry, const Material& material) {
    NodeBlock& owner = block(node);
    const Index look = looks.acquire(geometry, material);
    const Index before = std::exchange(owner.look[slot(node)], look);
    looks.release(before);
    if (look != before) ++owner.looksVersion;
    measure(owner, slot(node), owner.local);
    owner.changed = true;
}

void NodeStore::measure(const NodeBlock& block, Index slot, Poses& poses) const {
    if (block.look[slot] == none) return;
    const Geometry& geometry = *looks[block.look[slot]].geometry;
    const glm::vec3 signedSize = poses.scale[slot] * block.size[slot];
    const glm::vec3 size = glm::abs(signedSize);
    const float longest = std::max({size.x, size.y, size.z});
    const auto corner = static_cast<float>(glm::length(glm::dvec3(size * geometry.halfExtent)));
    const bool drawn = (block.flags[slot] & flag::hidden) == 0 && corner > 0;
    poses.reach[slot] = drawn ? std::min(corner, longest * geometry.radius) : -1;

    const bool even = size.x > 0 && signedSize.x == size.x && signedSize.y == size.x && signedSize.z == size.x;
    const bool mirrored = ((signedSize.x < 0) != (signedSize.y < 0)) != (signedSize.z < 0);
    poses.traits[slot] = (even ? 0 : trait::stretched) | (mirrored ? trait::mirrored : 0) |
                         (block.color[slot].a < 1 ? trait::translucent : 0) |
                         (geometry.centre != glm::vec3(0) ? trait::offCentre : 0);
}

} // namespace deuce::detail
