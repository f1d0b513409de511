#pragma once

#include "systems/physics/colliders.hpp"
#include "systems/physics/kinematics.hpp"
#include "systems/physics/link_table.hpp"
#include "systems/physics/trigger_table.hpp"

#include <deuce/physics.hpp>

#include <tsl/robin_map.h>

#include <exception>
#include <string>

namespace deuce::detail::physics {

/// Throws StaleHandle for a call on a behaviour that the node no longer has.
[[noreturn]] void throwDetachedFrom(const Node& node, const char* call);

/// Joins a World to a scene: takes in what was done to the nodes, steps, and moves the balls' nodes.
class Simulation final : public System {
public:
    using Handler = std::function<void(const Impact&)>;
    using UserForce = std::function<glm::dvec3(glm::dvec3, glm::dvec3, double)>;
    /// Each attracting ball meets every other in each step, so more would take seconds a tick.
    static constexpr std::size_t maxAttractingBalls = 4096;

    explicit Simulation(SceneState& scene);
    /// That of a living node's scene, with the edits to its nodes taken in, but not yet the moves of their parents.
    static Simulation& toRead(const NodeRef& node);
    /// The same. Throws InvalidArgument inside a force function, as the world is then in the middle of a step.
    static Simulation& toChange(const NodeRef& node);

    World world;
    TransformCache transforms;
    Kinematics kinematics;
    Colliders colliders;
    TriggerTable triggers;
    LinkTable links;

    void refuseInsideStep() const;
    void setPhysics(const Physics& physics);
    /// Tells a handle from that of an earlier attach. Never 0.
    std::uint64_t newSerial() { return ++lastSerial; }
    void applyAllChanges();
    /// A living node's. It adds no cache entry for the node itself.
    Transform worldTransformOf(const NodeRef& node);
    /// A living node's origin in world space, with all its digits if it is a ball.
    Vec centreOf(const NodeRef& node);

    // Balls: simulation_balls.cpp.

    /// `noId` if the node is no ball.
    [[nodiscard]] Id ballOn(Index node) const { return node < ballOfNode.size() ? ballOfNode[node] : noId; }
    [[nodiscard]] bool isBall(Index node) const { return ballOn(node) != noId; }
    /// 0 unless the node is a living ball.
    [[nodiscard]] std::uint64_t serialOfBall(const Node& node) const;
    /// Replaces the ball that the node was, and returns the new serial.
    std::uint64_t addBall(const NodeRef& node, const Body& body, const State& state, bool hitsBalls);
    void removeBall(Index node);
    /// Takes in any move of the ball's ancestors.
    void refreshBall(Id ball);
    /// A held ball has the velocity and spin that it will be released with.
    State stateOf(Id ball);
    void setMotion(Id ball, const Vec& velocity, const Vec& spin);
    void setBody(Id ball, const Body& body, bool hitsBalls);
    void setForce(Id ball, UserForce force);
    void hold(Id ball);
    void release(Id ball);
    void listen(Id ball, Handler handler);

    void beginTick(const Tick& tick) override;
    void simulate(const Tick& tick) override;
    void endTick(const Tick& tick) override;
    void prepareDraw() override { links.poseShapes(); }

private:
    /// What every tick needs of a ball's node.
    struct BallNode {
        Index node = none;
        Id parent = 0;             ///< In `transforms`.
        glm::vec3 localPosition{}; ///< As physics last saw it, to tell when something else has moved the node.
    };
    /// The rest.
    struct BallRecord {
        std::uint64_t serial = 0;
        std::uint32_t generation = 0;
        std::uint32_t parentVersion = 0; ///< The parent's counts when the ball last took in its moves.
        std::uint32_t parentJumps = 0;
        bool warned = false;
    };
    struct Held {
        Id follower = noId; ///< In `kinematics`, as the next is.
        Id obstacle = noId; ///< Stands in for the ball, if it hits others.
        Vec velocity{0};
        Vec spin{0};
    };
    struct Report {
        Hit hit;
        Node ball;
        std::uint64_t serial; ///< Of the ball for an impact, and of the trigger for a crossing.
        Node other;
    };
    /// A force function that threw, or gave a bad value.
    struct Failure {
        Id ball;
        std::string problem;
        std::exception_ptr cause;
    };

    // simulation.cpp
    void applyEdits();

    // simulation_balls.cpp
    [[nodiscard]] bool isRemoved(Id ball) const {
        return scene.store.generation(ballNodes[ball].node) != ballRecords[ball].generation;
    }
    void syncBall(Id ball);
    void updateStandIn(Id ball);
    void dropHold(Id ball);
    Vec callForce(Id ball, const UserForce& force, const Vec& position, const Vec& velocity, double time);

    // simulation_tick.cpp
    void moveNodes();
    void collectReports();
    void deliver(const Report& report, double tickStart);
    void countCrossing(const Report& report, int sign);
    std::exception_ptr takeFailure();

    SceneState& scene;
    ChangeFeed changes;
    std::vector<Id> ballOfNode;
    std::vector<BallNode> ballNodes;
    std::vector<BallRecord> ballRecords;
    tsl::robin_map<Id, Held> held;
    tsl::robin_map<Id, std::vector<std::shared_ptr<Handler>>> handlers; // Shared, as one may drop itself.
    std::uint64_t lastSerial = 0;
    bool stepping = false;
    bool calledForce = false; // In this step. It may have removed nodes.
    std::vector<Failure> failures;
    std::vector<Report> reports;
};

} // namespace deuce::detail::physics
