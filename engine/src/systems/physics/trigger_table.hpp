#pragma once

#include "dynamics/maths.hpp"
#include "scene/node_access.hpp"

#include <deuce/mechanics/trigger.hpp>

#include <tsl/robin_map.h>

#include <array>

namespace deuce::detail::physics {

class Simulation;

/// The scene's Triggers, and their handlers.
class TriggerTable {
public:
    using Handler = std::function<void(const Trigger::Crossing&)>;
    struct Entry {
        Node node{};
        std::uint64_t serial = 0;
        Id trigger = noId; ///< In the world.
        Id kinematic = noId;
        int unreported = 0; ///< Entries less exits that have happened, but whose handlers have yet to run.
        std::array<std::vector<std::shared_ptr<Handler>>, 2> handlers{}; ///< For exits, and for entries.
    };

    TriggerTable(SceneState& scene, Simulation& simulation) : simulation(simulation), changes(scene.store) {}

    /// 0 if the node has no Trigger.
    [[nodiscard]] std::uint64_t serialOn(const Node& node) const;
    /// Null unless the node still has that Trigger.
    Entry* find(const Node& node, std::uint64_t serial);
    [[nodiscard]] Node nodeOf(Id trigger) const { return nodes[trigger]; }
    /// Replaces what the node had.
    void attach(const Node& node, std::uint64_t serial);
    void detach(Index node);
    /// Drops those whose nodes were removed.
    void applyEdits();

private:
    Simulation& simulation;
    ChangeFeed changes;
    tsl::robin_map<Index, Entry> entries;
    std::vector<Node> nodes; // By trigger.
};

} // namespace deuce::detail::physics
