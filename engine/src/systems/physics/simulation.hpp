#pragma once

#include "dynamics/world.hpp"
#include "systems/physics/spaces.hpp"

#include <deuce/physics.hpp>

namespace deuce::detail::physics {

/// Joins a World to a scene: takes in what was done to the nodes, steps, and moves the balls' nodes.
class Simulation final : public System {
public:
    enum class Role : std::uint8_t { None, Ball, Collider };
    /// What a node is in the world.
    struct Part {
        Role role = Role::None;
        bool warned = false;
        Id id = nobody;
        std::uint64_t serial = 0; ///< Tells a handle from that of an earlier attach.
    };
    using Handler = std::function<void(const Impact&)>;

    explicit Simulation(SceneState& scene) : scene(scene), changes(scene.store) {}
    /// That of a living node's scene, with the edits to its nodes taken in, but not yet the moves of their parents.
    static Simulation& of(const NodeRef& node);
    /// Whether a handle is still good.
    static bool holds(const Node& node, std::uint64_t serial);
    /// The ball or obstacle of a handle, and its simulation. Throws StaleHandle.
    static std::pair<Simulation&, Id> resolvePart(const Node& node, std::uint64_t serial, const char* call);

    World world;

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
        Id parentSpace = 0;
    };
    struct ColliderLink {
        Index node = none;
        Id parentSpace = 0;
        Collider fields;
        bool stale = false;               ///< Is in `staleColliders`.
        Space reached;                    ///< Where the latest step left it.
        std::optional<Space> movedLateTo; ///< By a late update, whose motion belongs to the next tick.
    };

    // simulation.cpp
    std::uint64_t enrol(const NodeRef& node, Role role, Id id);
    void takeInEdits();
    void takeInAll();
    void takeInBall(Id ball, bool parentJumped);
    void markStale(Id id);
    void warnIfDistorted(const NodeRef& node, const Space& space);

    // simulation_tick.cpp
    [[nodiscard]] Space spaceNow(const ColliderLink& link) const;
    [[nodiscard]] Space spaceBefore(const ColliderLink& link) const;
    void poseColliders(double dt);
    void moveNodes();
    void reportImpacts(const Tick& tick);

    SceneState& scene;
    ChangeFeed changes;
    ParentSpaces spaces;
    std::vector<Part> parts;                // By node.
    std::vector<std::uint32_t> generations; // By node.
    std::vector<BallLink> balls;
    std::vector<ColliderLink> colliders;
    std::vector<Id> staleColliders;
    std::unordered_map<Id, std::vector<std::shared_ptr<Handler>>> handlers; // Shared, as one may drop itself.
    std::uint64_t lastSerial = 0;

    struct Report {
        Node node;
        std::uint64_t serial;
        Impact impact;
    };
    std::vector<Report> reports;
};

} // namespace deuce::detail::physics
