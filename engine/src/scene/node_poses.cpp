#include "base/parallel.hpp"
#include "resources/shaders/shader.hpp"
#include "scene/deformation.hpp"
#include "scene/node_store.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace deuce::detail {
namespace {

DEUCE_VECTORISED bool clearMotionFlags(std::uint8_t* __restrict flags, Index count) {
    std::uint8_t seen = 0;
    for (Index slot = 0; slot < count; ++slot) {
        const std::uint8_t was = flags[slot];
        const std::uint8_t ends = (was & flag::pendingMotion) != 0 ? flag::pendingMotion : flag::translated;
        flags[slot] = was & ~(ends | flag::rotatedOrScaled | flag::justLinked);
        seen |= was;
    }
    return (seen & flag::pendingMotion) != 0;
}

} // namespace

Poses& startMotion(NodeBlock& block) {
    if (!block.previous) block.previous = makeUninitialised<Poses>();
    block.inMotion = true;
    return *block.previous;
}

void NodeStore::clearMotion() {
    for (const auto& owner : blocks) {
        if (owner->inMotion) owner->inMotion = clearMotionFlags(owner->flags.data(), owner->used);
    }
}

Pose NodeStore::previousPose(Index node) const {
    Pose before = pose(node);
    const Poses* previous = block(node).previous.get();
    if ((flags(node) & flag::translated) != 0) before.position = previous->position(slot(node));
    if ((flags(node) & flag::rotatedOrScaled) != 0) {
        before.rotation = previous->rotation[slot(node)];
        before.scale = previous->scale[slot(node)];
    }
    return before;
}

void NodeStore::savePreviousRotationAndScale(NodeBlock& block, Index slot, Move move) {
    std::uint8_t& flags = block.flags[slot];
    if (move == Move::Jump) {
        flags &= ~flag::rotatedOrScaled;
    } else if ((flags & (flag::rotatedOrScaled | flag::justLinked)) == 0) {
        Poses& previous = startMotion(block);
        previous.rotation[slot] = block.local.rotation[slot];
        previous.scale[slot] = block.local.scale[slot];
        flags |= flag::rotatedOrScaled;
    }
    block.hasRotationOrScale = true;
    markChanged(block, slot);
}

void NodeStore::moveTo(Index node, glm::vec3 position) {
    std::uint8_t& own = mutableFlags(node);
    if (!ticking && (own & flag::pendingMotion) == 0) own &= ~(flag::translated | flag::justLinked);
    setPosition(node, position, Move::Motion);
    if (!ticking) own |= flag::pendingMotion;
}

void NodeStore::setRotation(Index node, glm::quat rotation, Move move) {
    savePreviousRotationAndScale(mutableBlock(node), slot(node), move);
    mutableBlock(node).local.rotation[slot(node)] = rotation;
}

void NodeStore::setScale(Index node, glm::vec3 scale, Move move) {
    NodeBlock& owner = mutableBlock(node);
    savePreviousRotationAndScale(owner, slot(node), move);
    owner.local.scale[slot(node)] = scale;
    updateLocalBounds(owner, slot(node), owner.local);
}

void NodeStore::setHidden(Index node, bool hidden) {
    NodeBlock& owner = mutableBlock(node);
    mutableFlags(node) = hidden ? flags(node) | flag::hidden : flags(node) & ~flag::hidden;
    updateLocalBounds(owner, slot(node), owner.local);
    markChanged(owner, slot(node));
}

void NodeStore::setSize(Index node, glm::vec3 size) {
    NodeBlock& owner = mutableBlock(node);
    owner.size[slot(node)] = size;
    updateLocalBounds(owner, slot(node), owner.local);
    owner.changed = true;
    reportChange(node);
}

void NodeStore::setColor(Index node, Color color) {
    NodeBlock& owner = mutableBlock(node);
    owner.color[slot(node)] = color;
    owner.hasColors |= color != Color{1, 1, 1};
    std::uint8_t& traits = owner.local.traits[slot(node)];
    traits = color.a < 1 ? traits | trait::translucent : traits & ~trait::translucent;
    owner.changed = true;
}

void NodeStore::setBatchKey(Index node, const SharedGeometry& geometry, const Material& material) {
    NodeBlock& owner = mutableBlock(node);
    const Index key = batchKeys.acquire(geometry, material);
    const Index before = std::exchange(owner.batchKey[slot(node)], key);
    batchKeys.release(before);
    if (key != before) ++owner.batchKeysVersion;
    updateLocalBounds(owner, slot(node), owner.local);
    owner.changed = true;
}

void NodeStore::setShape(Index node, const SharedGeometry& geometry, glm::vec3 size, const Material& material) {
    mutableBlock(node).size[slot(node)] = size;
    setColor(node, material.color);
    setBatchKey(node, geometry, material);
}

void NodeStore::setDeformation(Index node, const Deformation& deformation) {
    component<Deformation>(node) = deformation;
    NodeBlock& owner = mutableBlock(node);
    updateLocalBounds(owner, slot(node), owner.local);
    owner.changed = true;
}

const Deformation* NodeStore::findDeformation(std::uint32_t generation) const {
    const auto found = components<Deformation>().find(generation);
    return found != components<Deformation>().end() ? &found->second.value : nullptr;
}

void NodeStore::updateLocalBounds(const NodeBlock& block, Index slot, Poses& poses) const {
    if (block.batchKey[slot] == none) return;
    const Geometry& geometry = *batchKeys[block.batchKey[slot]].geometry;
    const glm::vec3 signedSize = poses.scale[slot] * block.size[slot];
    const glm::vec3 size = glm::abs(signedSize);
    const float longest = std::max({size.x, size.y, size.z});
    const auto corner = static_cast<float>(glm::length(glm::dvec3(size * geometry.halfExtent)));
    const bool drawn = (block.flags[slot] & flag::hidden) == 0 && corner > 0;
    poses.boundingRadius[slot] = drawn ? std::min(corner, longest * geometry.radius) : -1;

    const bool even = size.x > 0 && signedSize.x == size.x && signedSize.y == size.x && signedSize.z == size.x;
    const bool mirrored = ((signedSize.x < 0) != (signedSize.y < 0)) != (signedSize.z < 0);
    poses.traits[slot] = (even ? 0 : trait::nonUniformScale) | (mirrored ? trait::mirrored : 0) |
                         (block.color[slot].a < 1 ? trait::translucent : 0) |
                         (geometry.centre != glm::vec3(0) ? trait::offCentre : 0) |
                         (geometry.type == GeometryType::Polyline ? trait::pixelWidth : 0);
    if (const Deformation* deformed = deformation(block, slot)) {
        poses.boundingRadius[slot] = (block.flags[slot] & flag::hidden) == 0 ? longest * deformed->radius : -1;
        poses.traits[slot] |= trait::offCentre;
    }
    // A line in motion, and a shape that a shader displaces, are drawn outside their vertices' box.
    if (drawn && !geometry.previousPositions.empty()) poses.boundingRadius[slot] = longest * geometry.radius;
    const Material& material = batchKeys[block.batchKey[slot]].material;
    if (drawn && !material.shader.empty()) poses.boundingRadius[slot] *= displacementAllowance(material);
}

} // namespace deuce::detail
