#pragma once

#include "scene/look_table.hpp"
#include "scene/name_table.hpp"
#include "scene/node_block.hpp"

#include <any>
#include <map>
#include <span>
#include <vector>

namespace deuce::detail {

/// Whether a change of pose passes through the places in between.
enum class Move : std::uint8_t { Jump, Motion };

using BlockView = std::span<const std::unique_ptr<NodeBlock>>;

/// A scene's nodes, by index. It trusts its arguments, as Node has checked them, and it never recurses.
class NodeStore {
public:
    /// It keeps `view` on `blocks`, for handles to read.
    explicit NodeStore(BlockView& view);

    std::vector<std::unique_ptr<NodeBlock>> blocks;
    Slots<Branch> branches; ///< Branch 0 is the world, the parent of nodes that have none.
    NameTable names;
    LookTable looks;
    /// The settings of cameras, lights, skies and text, by kind and then by node.
    std::array<std::map<Index, std::any>, static_cast<std::size_t>(NodeKind::AnyShape)> settings;
    /// Watched nodes that were posed, resized, reparented or removed. The watcher empties it, and clears `listed`.
    std::vector<Index> edits;
    /// Branches whose descendants' placements are out of date.
    std::vector<Index> movedBranches;
    /// Rises whenever a node with children is posed, shown, hidden or reparented.
    std::uint64_t epoch = 1;
    bool ticking = false;

    [[nodiscard]] NodeBlock& block(Index node) const { return *blocks[node / blockSize]; }
    static Index slot(Index node) { return node % blockSize; }
    [[nodiscard]] NodeKind kind(Index node) const { return block(node).kind[slot(node)]; }
    [[nodiscard]] std::uint8_t& flags(Index node) const { return block(node).flags[slot(node)]; }
    std::map<Index, std::any>& settingsOf(NodeKind kind) { return settings[static_cast<std::size_t>(kind)]; }

    // The tree: node_store.cpp.

    Index add(Index parent, NodeKind kind, std::string_view name, std::uint32_t generation);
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
    void setRotation(Index node, glm::quat rotation, Move move);
    void setScale(Index node, glm::vec3 scale, Move move);
    void setHidden(Index node, bool hidden);
    void setSize(Index node, glm::vec3 size);
    void setColor(Index node, Color color);
    void setLook(Index node, const SharedGeometry& geometry, const Material& material);
    /// Lists a watched node in `edits`. The setters above do not, so that a watcher can move its own nodes.
    void reportEdit(Index node) {
        if ((flags(node) & (flag::watched | flag::listed)) != flag::watched) return;
        flags(node) |= flag::listed;
        edits.push_back(node);
    }
    /// Makes every present pose the start of a new tick's motion.
    void forgetMotion();

    // World space: node_world.cpp.

    /// A branch, brought up to date.
    const Branch& worldBranch(Index branch);
    Affine world(Index node);
    /// Whether the node and all its ancestors are visible.
    bool shown(Index node);
    /// Has world space show nodes this far through their latest motion, from 0 to 1. Only a draw leaves 1.
    void setBlend(float share);
    /// A block's poses at the present blend: its own, or else `scratch` filled with them. Safe on any thread.
    const Poses& shownPoses(const NodeBlock& block, Poses& scratch) const;

private:
    void link(Index node, Index parent);
    void unlink(Index node);
    void release(Index node);
    void touch(NodeBlock& block, Index slot) {
        block.changed = true;
        if ((block.flags[slot] & flag::branches) != 0) touchBranch(block.branch[slot]);
    }
    void touchBranch(Index branch);
    void touchMoving(NodeBlock& block);
    void keepRotationAndScale(NodeBlock& block, Index slot, Move move);
    void measure(const NodeBlock& block, Index slot, Poses& poses) const;
    [[nodiscard]] Pose shownPose(Index node) const;

    BlockView& view;
    std::vector<Index> freeNodes;
    std::vector<Index> pathScratch;
    float blend = 1;
};

/// Makes room for `block.previous`, and marks the block as in motion.
Poses& startMotion(NodeBlock& block);

// Inline, as it is the one call that a million moving nodes each make.
[[gnu::always_inline]] inline void writePosition(NodeBlock& block, Index slot, glm::vec3 position, Move move) {
    const std::uint8_t was = block.flags[slot];
    if (move == Move::Jump) {
        if ((was & flag::shifted) != 0) block.flags[slot] = was & ~(flag::shifted | flag::carried);
    } else if ((was & (flag::shifted | flag::fresh)) == 0) {
        block.previous->setPosition(slot, block.local.position(slot));
        block.flags[slot] = was | flag::shifted;
    }
    block.local.setPosition(slot, position);
    block.changed = true;
}

/// Whether writePosition is all that it takes to move this node, as it is for most.
inline bool movesPlainly(const NodeBlock& block, Index slot, Move move) {
    return (block.flags[slot] & (flag::branches | flag::watched)) == 0 && (move == Move::Jump || block.inMotion);
}

inline void NodeStore::setPosition(Index node, glm::vec3 position, Move move) {
    NodeBlock& owner = block(node);
    if (move == Move::Motion && !owner.inMotion) startMotion(owner);
    writePosition(owner, slot(node), position, move);
    touch(owner, slot(node));
}

} // namespace deuce::detail
