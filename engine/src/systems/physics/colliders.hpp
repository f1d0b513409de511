#pragma once

#include "dynamics/maths.hpp"
#include "scene/node_access.hpp"

#include <deuce/physics/collider.hpp>

#include <tsl/robin_map.h>

namespace deuce::detail::physics {

class Simulation;

/// The scene's Colliders. Each gives an obstacle to its own shape, or to every shape below its Group.
class Colliders {
public:
    Colliders(SceneState& scene, Simulation& simulation) : scene(scene), simulation(simulation), changes(scene.store) {}

    struct Attachment {
        std::uint64_t serial = 0; ///< 0 for none.
        Collider fields{};
    };

    /// Of a living node.
    [[nodiscard]] Attachment on(const Node& node) const;
    /// Replaces what the node had. A serial of 0 detaches.
    void set(Index node, const Attachment& attachment);
    /// For a node that became, or stopped being, a ball or a trigger.
    void roleChanged(Index node) { update(node, false); }
    /// Follows the nodes that were added, moved to another parent or removed.
    void applyEdits();

private:
    struct Entry {
        Node node{};
        Attachment own{};
        Index group = none; ///< The nearest Group with a Collider: this node or one above it.
        Index owner = none; ///< The node whose Collider gave this shape its obstacle.
        Id obstacle = noId; ///< In Kinematics.
    };

    Entry* find(Index node);
    void update(Index top, bool fieldsChanged);
    bool updateNode(Index node, Index changedOwner);

    SceneState& scene;
    Simulation& simulation;
    ChangeFeed changes;
    tsl::robin_map<Index, Entry> entries;
    std::vector<Index> stack;
};

} // namespace deuce::detail::physics
