#pragma once

#include "dynamics/world.hpp"
#include "systems/physics/surface_cache.hpp"

#include <deuce/physics/collider.hpp>

#include <tsl/robin_map.h>

#include <optional>

namespace deuce::detail::physics {

/// The things in a World that follow a node: obstacles, triggers, anchors and held balls. Before each tick it gives
/// those whose nodes changed their motion through that tick.
class Kinematics {
public:
    Kinematics(SceneState& scene, World& world, TransformCache& transforms)
        : scene(scene), world(world), transforms(transforms), changes(scene.store) {}

    // Each returns an entry, which must be removed once its node is.

    /// Impacts name `owner` as the other node. It changes the node's `existing` entry instead, if there is one.
    Id addObstacle(Index node, Node owner, const Collider& fields, Id existing = noId);
    Id addTrigger(Index node, Id trigger);
    Id addHeld(Index node, Id ball);
    void remove(Id id);

    [[nodiscard]] Node ownerOf(Id obstacle) const { return owners[obstacle]; }
    void nodeMoved(Index node);
    /// Puts every anchor and held ball where its node is now, between ticks.
    void placeHeld();
    void prepareTick(double dt);
    /// Notes the moves that came after this tick's physics, so that their motion counts in the next.
    void noteLateMoves();

private:
    enum class Role : std::uint8_t { Obstacle, Trigger, Held };
    struct Entry {
        Node node{};
        Role role = Role::Obstacle;
        Id target = noId; ///< In the world.
        Id transform = 0; ///< In `transforms`.
        Collider fields{};
        bool direct = true;        ///< The behaviour is on this node, and not on a Group above it.
        bool stale = false;        ///< Is in `stale`.
        std::uint64_t addedAt = 0; ///< The value of `ticks` then. Until that changes, `reached` means nothing.
        bool warned = false;
        Transform reached{};                    ///< Where the latest tick left it.
        std::optional<Transform> movedLateTo{}; ///< After that tick's physics.
        SurfaceKey key{};
        SharedSurface surface{};
    };

    Id add(Index node, Role role, Id target);
    void markStale(Id id);
    bool poseShape(Entry& entry, const Transform& before, const Transform& now, double dt);

    SceneState& scene;
    World& world;
    TransformCache& transforms;
    ChangeFeed changes;
    SurfaceCache surfaces;
    Slots<Entry> entries;
    tsl::robin_map<Index, std::vector<Id>> entriesOfNode;
    std::vector<Id> stale;
    std::vector<Node> owners; // By obstacle.
    std::uint64_t ticks = 0;
};

} // namespace deuce::detail::physics
