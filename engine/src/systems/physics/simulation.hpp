#pragma once

#include "dynamics/world.hpp"
#include "systems/physics/obstacle_shapes.hpp"

#include <deuce/physics.hpp>

#include <tsl/robin_map.h>

namespace deuce::detail::physics {

/// Joins a World to a scene: takes in what was done to the nodes, steps, and moves the balls' nodes.
class Simulation final : public System {
public:
    enum class Role : std::uint8_t { None, Ball, Collider };
    /// What a node is in the world.
    struct Part {
        Role role = Role::None;
        bool warned = false;
        Id id = noId;
        std::uint64_t serial = 0; ///< Tells a handle from that of an earlier attach.
    };
    using Handler = std::function<void(const Impact&)>;

    explicit Simulation(SceneState& scene) : transforms(scene), scene(scene), changes(scene.store) {}
    /// That of a living node's scene, with the edits to its nodes taken in, but not yet the moves of their parents.
    static Simulation& of(const NodeRef& node);
    /// Whether a handle is still good.
    static bool holds(const Node& node, std::uint64_t serial);
    /// The ball or obstacle of a handle, and its simulation. Throws StaleHandle.
    static std::pair<Simulation&, Id> resolvePart(const Node& node, std::uint64_t serial, const char* call);

    World world;
    TransformCache transforms;

    /// A living node's, without adding a cache entry for a node that may have no children.
    Transform worldTransformOf(const NodeRef& node) {
        return transforms[transforms.track(scene.store.parentOf(node.index))].now *
               Transform(scene.store.pose(node.index));
    }
    void setPhysics(const Physics& physics);
    [[nodiscard]] Part partOf(Index node) const { return node < parts.size() ? parts[node] : Part{}; }
    /// Each replaces the part that the node had, and returns the new serial.
    std::uint64_t addBall(const NodeRef& node, const Body& body, const State& state, bool hitsBalls);
    std::uint64_t addCollider(const NodeRef& node, const Collider& collider);
    void removePart(Index node);

    [[nodiscard]] const Collider& collider(Id id) const { return colliders[id].fields; }
    void setCollider(Id id, const Collider& collider);
    void listen(Id ball, Handler handler);

    void beginTick(const Tick& tick) override;
    void simulate(const Tick& tick) override;
    void endTick(const Tick& tick) override;

private:
    struct BallLink {
        Index node = none;
        Id parent = 0;                   ///< In `transforms`.
        std::uint32_t parentVersion = 0; ///< The parent's counts when the ball was last synchronised.
        std::uint32_t parentJumps = 0;
        glm::vec3 localPosition{}; ///< The node's position then, to tell when something else has moved it.
    };
    struct ColliderLink {
        Index node = none;
        Id transform = 0; ///< In `transforms`.
        Collider fields;
        bool stale = false;                   ///< Is in `staleColliders`.
        Transform reached;                    ///< Where the latest step left it.
        std::optional<Transform> movedLateTo; ///< By a late update, whose motion belongs to the next tick.
    };

    // simulation.cpp
    std::uint64_t registerPart(const NodeRef& node, Role role, Id id);
    void applyEdits();
    void applyAllChanges();
    void syncBall(Id ball);
    void markStale(Id id);
    void warnIfDistorted(const NodeRef& node, const Transform& transform);

    // simulation_tick.cpp
    void poseColliders(double dt);
    void moveNodes();
    void reportImpacts(const Tick& tick);

    SceneState& scene;
    ChangeFeed changes;
    std::vector<Part> parts;                // By node.
    std::vector<std::uint32_t> generations; // By node.
    std::vector<BallLink> balls;
    std::vector<ColliderLink> colliders;
    std::vector<Id> staleColliders;
    tsl::robin_map<Id, std::vector<std::shared_ptr<Handler>>> handlers; // Shared, as one may drop itself.
    std::uint64_t lastSerial = 0;

    struct Report {
        Node node;
        std::uint64_t serial;
        Impact impact;
    };
    std::vector<Report> reports;
};

} // namespace deuce::detail::physics
