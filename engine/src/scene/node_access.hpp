#pragma once

#include "scene/check.hpp"
#include "scene/scene_state.hpp"

namespace deuce::detail {

/// The engine's way into its public handles.
struct NodeAccess {
    static Node handle(const SceneState& state, Index index) {
        Node node;
        if (index == none) return node;
        node.control = state.control;
        node.index = index;
        node.generation = state.store.block(index).generation[NodeStore::slot(index)];
        return node;
    }
    static Index index(const Node& node) { return node.index; }
    /// Unique among all the nodes that one scene ever has, and rising in the order that they were added.
    static std::uint32_t generation(const Node& node) { return node.generation; }
    /// Null unless the node is alive.
    DEUCE_ALWAYS_INLINE static NodeBlock* block(const Node& node) {
        if (node.control == nullptr || node.index / blockSize >= node.control->blocks.size()) return nullptr;
        NodeBlock* block = node.control->blocks[node.index / blockSize].get();
        return block->generation[NodeStore::slot(node.index)] == node.generation ? block : nullptr;
    }
    /// Null unless the node is alive.
    static SceneState* state(const Node& node) { return block(node) != nullptr ? node.control->state : nullptr; }
    static SceneState& stateOfLive(const Node& node) { return *node.control->state; }
    /// The descriptor of a public node class.
    template <class T>
    static const NodeType& typeOf() {
        return *Node::typeOf<T>();
    }
    /// Throws StaleHandle for a scene that was moved from.
    static SceneState& state(const Scene& scene);
    [[noreturn]] static void throwStale(const Node& node, const char* call);
};

inline SceneState& stateOf(const Scene& scene) { return NodeAccess::state(scene); }

/// A node that is known to be alive.
struct NodeRef {
    NodeRef(SceneState& state, Index index) : NodeRef(state, state.store.block(index), index) {}
    NodeRef(SceneState& state, const NodeBlock& block, Index index)
        : state(state), block(block), index(index), slot(NodeStore::slot(index)) {}

    SceneState& state;
    const NodeBlock& block;
    Index index;
    Index slot;

    [[nodiscard]] NodeStore& store() const { return state.store; }
    [[nodiscard]] Node handle() const { return NodeAccess::handle(state, index); }
    [[nodiscard]] const NodeType& type() const { return state.store.types[block.type[slot]]; }
    /// Whether the node was added as a `T` itself, and not as a type derived from it.
    template <class T>
    [[nodiscard]] bool isExactly() const {
        return &type() == &NodeAccess::typeOf<T>();
    }
    /// Of a shape.
    [[nodiscard]] const BatchKey& batchKey() const { return state.store.batchKeys[block.batchKey[slot]]; }
    /// The node's `T`, which is made on first use and destroyed with the node.
    template <class T>
    [[nodiscard]] T& component() const {
        return state.store.component<T>(index);
    }
};

/// Throws StaleHandle, which names `call`, unless the node is alive.
DEUCE_ALWAYS_INLINE inline NodeRef resolve(const Node& node, const char* call) {
    NodeBlock* block = NodeAccess::block(node);
    if (block == nullptr) NodeAccess::throwStale(node, call);
    return {NodeAccess::stateOfLive(node), *block, NodeAccess::index(node)};
}

NodeRef addNode(SceneState& state, Index parent, const NodeType& type, std::string_view name);
/// Adds the node whose options `check` has passed.
NodeRef addNode(const Check& check);

/// The node's place for a message, quoted: "/court/ball". A nameless node shows as its type.
std::string pathOf(Node node);

} // namespace deuce::detail
