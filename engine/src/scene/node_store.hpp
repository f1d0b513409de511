#pragma once

#include "base/compiler.hpp"
#include "base/type_map.hpp"
#include "scene/batch_key_table.hpp"
#include "scene/change_feed.hpp"
#include "scene/components.hpp"
#include "scene/name_table.hpp"
#include "scene/node_block.hpp"
#include "scene/type_table.hpp"

#include <span>
#include <vector>

namespace deuce::detail {

/// Whether a change of pose passes through the places in between.
enum class Move : std::uint8_t { Jump, Motion };

struct Deformation;

using BlockView = std::span<const std::unique_ptr<NodeBlock>>;

/// A scene's nodes, by index. Only its own methods write the node arrays. It trusts its arguments, as Node has checked
/// them, and it never recurses.
class NodeStore {
public:
    /// It keeps `view` on `blocks`, for handles to read.
    explicit NodeStore(BlockView& view);

    std::vector<std::unique_ptr<NodeBlock>> blocks;
    NameTable names;
    BatchKeyTable batchKeys;
    TypeTable types;
    bool ticking = false;

    [[nodiscard]] const NodeBlock& block(Index node) const { return *blocks[node / blockSize]; }
    static Index slot(Index node) { return node % blockSize; }
    [[nodiscard]] const NodeType& type(Index node) const { return types[block(node).type[slot(node)]]; }
    [[nodiscard]] std::uint8_t flags(Index node) const { return block(node).flags[slot(node)]; }
    [[nodiscard]] std::uint32_t generation(Index node) const { return block(node).generation[slot(node)]; }

    /// The node's `T`, which is made on first use and destroyed with the node.
    template <class T>
    T& component(Index node) {
        mutableFlags(node) |= flag::hasComponents;
        auto& entry = componentStores.findOrAdd<Components<T>>().entries[generation(node)];
        entry.node = node;
        return entry.value;
    }
    /// Every `T` in the scene.
    template <class T>
    [[nodiscard]] const typename Components<T>::Entries& components() const {
        static const typename Components<T>::Entries empty;
        const auto* found = componentStores.find<Components<T>>();
        return found != nullptr ? found->entries : empty;
    }
    /// Null if the node has no `T`.
    template <class T>
    [[nodiscard]] const T* findComponent(Index node) const {
        const auto found = components<T>().find(generation(node));
        return found != components<T>().end() ? &found->second.value : nullptr;
    }

    // The tree: node_store.cpp.

    Index add(Index parent, const NodeType& type, std::string_view name, std::uint32_t generation);
    /// Removes the descendants too.
    void remove(Index node);
    void reparent(Index node, Index parent);
    [[nodiscard]] Index parentOf(Index node) const { return branches[block(node).parent[slot(node)]].node; }
    [[nodiscard]] Index firstChild(Index node) const;
    [[nodiscard]] Index nextSibling(Index node) const;
    /// The node after `node` in a parents-first walk of `top` and its descendants; `none` at the end.
    [[nodiscard]] Index nextBelow(Index top, Index node) const;

    // Poses and surfaces: node_poses.cpp.

    [[nodiscard]] Pose pose(Index node) const { return block(node).local.pose(slot(node)); }
    /// The pose before the latest tick's motion. A jump leaves no trace in it.
    [[nodiscard]] Pose previousPose(Index node) const;
    void setPosition(Index node, glm::vec3 position, Move move);
    /// As motion. Between ticks, that motion belongs to the next tick.
    void moveTo(Index node, glm::vec3 position);
    void setRotation(Index node, glm::quat rotation, Move move);
    void setScale(Index node, glm::vec3 scale, Move move);
    void setHidden(Index node, bool hidden);
    void setSize(Index node, glm::vec3 size);
    void setColor(Index node, Color color);
    void setBatchKey(Index node, const SharedGeometry& geometry, const Material& material);
    /// Makes a node a shape that shows `geometry` stretched by `size`, in the material's colour.
    void setShape(Index node, const SharedGeometry& geometry, glm::vec3 size, const Material& material);
    void setDeformation(Index node, const Deformation& deformation);
    /// Null for a rigid shape, which costs one test of a flag.
    [[nodiscard]] const Deformation* deformation(const NodeBlock& block, Index slot) const {
        return (block.flags[slot] & flag::hasComponents) != 0 ? findDeformation(block.generation[slot]) : nullptr;
    }
    /// Lists a watched node in the change feeds. The pose setters do not, so that a system can move its own nodes.
    void reportChange(Index node) {
        if ((flags(node) & flag::watched) != 0) postToFeeds(node);
    }
    /// Makes every present pose the start of a new tick's motion.
    void clearMotion();

    // World space: node_world.cpp. It is all a cache of the poses, so these are const.

    /// A branch, brought up to date.
    const Branch& worldBranch(Index branch) const;
    /// A branch as it was last brought up to date: see propagateBranchMoves. Safe on any thread.
    [[nodiscard]] const Branch& branch(Index branch) const { return branches[branch]; }
    [[nodiscard]] const Affine& parentWorld(Index node) const {
        return worldBranch(block(node).parent[slot(node)]).world;
    }
    [[nodiscard]] Affine world(Index node) const;
    /// Whether the node and all its ancestors are visible.
    [[nodiscard]] bool visibleInTree(Index node) const;
    /// Brings every branch up to date, and marks the blocks whose nodes were moved by an ancestor.
    void propagateBranchMoves() const;
    /// A block's poses at the present blend: its own, or else `scratch` filled with them. Safe on any thread.
    const Poses& interpolatedPoses(const NodeBlock& block, Poses& scratch) const;

private:
    friend class ChangeFeed;
    friend class InterpolationScope;
    using ReleasedComponents = std::vector<std::shared_ptr<void>>;

    NodeBlock& mutableBlock(Index node) { return *blocks[node / blockSize]; }
    std::uint8_t& mutableFlags(Index node) { return mutableBlock(node).flags[slot(node)]; }
    void link(Index node, Index parent);
    void unlink(Index node);
    void release(Index node, ReleasedComponents& released);
    void postToFeeds(Index node);
    void savePreviousRotationAndScale(NodeBlock& block, Index slot, Move move);
    [[nodiscard]] const Deformation* findDeformation(std::uint32_t generation) const;
    void updateLocalBounds(const NodeBlock& block, Index slot, Poses& poses) const;

    void markChanged(NodeBlock& block, Index slot) const {
        block.changed = true;
        if ((block.flags[slot] & flag::hasBranch) != 0) markBranchChanged(block.branch[slot]);
    }
    void markBranchChanged(Index branch) const;
    void markMovingChanged(NodeBlock& block) const;
    void invalidate(Index branch) const;
    [[nodiscard]] Index parentBranch(Index branch) const;
    void setBlend(float share) const;
    [[nodiscard]] Pose interpolatedPose(Index node) const;

    BlockView& view;
    std::vector<Index> freeNodes;
    std::vector<ChangeFeed*> feeds;
    TypeMap<ComponentStore> componentStores;
    mutable Slots<Branch> branches;           // Branch 0 is the world, the parent of nodes that have none.
    mutable std::vector<Index> movedBranches; // The world bounds of their descendants are out of date.
    mutable std::vector<Index> branchStack;
    mutable float blend = 1;
};

/// While it lives, world space shows the nodes `share` of the way through the latest tick's motion, from 0 to 1.
/// It changes only caches, so a program cannot tell afterwards.
class InterpolationScope {
public:
    InterpolationScope(const NodeStore& store, double share) : store(store) {
        store.setBlend(static_cast<float>(share));
    }
    InterpolationScope(const InterpolationScope&) = delete;
    InterpolationScope& operator=(const InterpolationScope&) = delete;
    ~InterpolationScope() { store.setBlend(1); }

private:
    const NodeStore& store;
};

/// Makes room for `block.previous`, and marks the block as in motion.
Poses& startMotion(NodeBlock& block);

// Inline, as it is the one call that a million moving nodes each make.
DEUCE_ALWAYS_INLINE inline void writePosition(NodeBlock& block, Index slot, glm::vec3 position, Move move) {
    const std::uint8_t was = block.flags[slot];
    if (move == Move::Jump) {
        if ((was & flag::translated) != 0) block.flags[slot] = was & ~(flag::translated | flag::pendingMotion);
    } else if ((was & (flag::translated | flag::justLinked)) == 0) {
        block.previous->setPosition(slot, block.local.position(slot));
        block.flags[slot] = was | flag::translated;
    }
    block.local.setPosition(slot, position);
    block.changed = true;
}

/// Whether writePosition is all that it takes to move this node, as it is for most.
inline bool hasFastPath(const NodeBlock& block, Index slot, Move move) {
    return (block.flags[slot] & (flag::hasBranch | flag::watched)) == 0 && (move == Move::Jump || block.inMotion);
}

inline void NodeStore::setPosition(Index node, glm::vec3 position, Move move) {
    NodeBlock& owner = mutableBlock(node);
    if (move == Move::Motion && !owner.inMotion) startMotion(owner);
    writePosition(owner, slot(node), position, move);
    markChanged(owner, slot(node));
}

} // namespace deuce::detail
