#pragma once

#include "scene/node_block.hpp"

#include <vector>

namespace deuce::detail {

class NodeStore;

/// Tells one system which of the nodes that it watches were moved, resized, reparented or removed through a handle.
/// A change to an ancestor is listed only if the ancestor is watched too. A change that a system makes with
/// NodeStore's own setters is not listed, so physics does not hear of its own moves.
class ChangeFeed {
public:
    explicit ChangeFeed(NodeStore& store);
    ChangeFeed(const ChangeFeed&) = delete;
    ChangeFeed& operator=(const ChangeFeed&) = delete;
    ~ChangeFeed();

    /// Until unwatch(), or the node's removal.
    void watch(Index node);
    void unwatch(Index node);
    [[nodiscard]] bool watches(Index node) const { return node < states.size() && states[node].watched; }

    /// Calls `visit(Index)` once for each changed node, and empties the list. `visit` may make more changes.
    /// A removed node's index may belong to a newer node by now, so compare generations.
    template <class Visit>
    void drain(Visit visit) {
        while (next < changed.size()) {
            const Index node = changed[next++];
            states[node].listed = false;
            visit(node);
        }
        changed.clear();
        next = 0;
    }

private:
    friend class NodeStore;
    struct State {
        bool watched = false;
        bool listed = false;
    };

    void post(Index node);

    NodeStore& store;
    std::vector<State> states; // By node.
    std::vector<Index> changed;
    std::size_t next = 0;
};

} // namespace deuce::detail
