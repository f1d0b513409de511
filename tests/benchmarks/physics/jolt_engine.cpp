#include "workloads.hpp"

#ifndef DEUCE_HAS_JOLT

std::unique_ptr<deuce::bench::Engine> deuce::bench::startJolt(const Workload& /*workload*/) { return nullptr; }

#else

#include <Jolt/Jolt.h> // It must come before Jolt's other headers.

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <optional>
#include <stdexcept>

namespace deuce::bench {

namespace {

JPH::Vec3 toJolt(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }
glm::dvec3 fromJolt(JPH::Vec3 vector) { return {vector.GetX(), vector.GetY(), vector.GetZ()}; }

/// Jolt with no damping and a small penetration slop, and with as few solver steps as a scene without friction allows.
class JoltEngine final : public Engine {
public:
    explicit JoltEngine(const Workload& workload) {
        broadPhaseLayers.MapObjectToBroadPhaseLayer(blockLayer, JPH::BroadPhaseLayer(blockLayer));
        broadPhaseLayers.MapObjectToBroadPhaseLayer(ballLayer, JPH::BroadPhaseLayer(ballLayer));
        layerPairs.EnableCollision(ballLayer, blockLayer);
        if (workload.hitsBalls) layerPairs.EnableCollision(ballLayer, ballLayer);
        broadPhaseFilter.emplace(broadPhaseLayers, 2, layerPairs, 2);
        const auto bodies = static_cast<JPH::uint>(workload.balls.size() + workload.blocks.size());
        system.Init(bodies, 0, 16 * bodies, 10 * bodies, broadPhaseLayers, *broadPhaseFilter, layerPairs);
        system.SetGravity(toJolt({0, workload.gravity, 0}));

        JPH::PhysicsSettings settings;
        settings.mPenetrationSlop = 0.002F;
        if (workload.friction == 0) {
            settings.mNumVelocitySteps = 2;
            settings.mNumPositionSteps = 1;
            settings.mMinVelocityForRestitution = 0;
        }
        system.SetPhysicsSettings(settings);
        addBodies(workload);
        system.OptimizeBroadPhase();
    }

    void tick() override {
        if (system.Update(static_cast<float>(1 / tickRate), 1, &allocator, &jobs) != JPH::EPhysicsUpdateError::None) {
            throw std::runtime_error("Jolt ran out of room for contacts");
        }
    }
    [[nodiscard]] Workload::Ball ball(std::size_t index) const override {
        const JPH::BodyInterface& bodies = system.GetBodyInterface();
        return {fromJolt(bodies.GetPosition(balls[index])), fromJolt(bodies.GetLinearVelocity(balls[index]))};
    }

private:
    static constexpr JPH::ObjectLayer blockLayer = 0;
    static constexpr JPH::ObjectLayer ballLayer = 1;

    void addBodies(const Workload& workload) {
        // Jolt takes the larger restitution of a pair and the geometric mean of its frictions, so all are made alike.
        const auto add = [&](JPH::BodyCreationSettings& body) {
            body.mRestitution = static_cast<float>(workload.restitution);
            body.mFriction = static_cast<float>(workload.friction);
            body.mLinearDamping = body.mAngularDamping = 0;
            return system.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
        };
        for (const Workload::Block& block : workload.blocks) {
            const JPH::EMotionType motion = block.spin == 0 ? JPH::EMotionType::Static : JPH::EMotionType::Kinematic;
            JPH::BodyCreationSettings body(new JPH::BoxShape(toJolt(block.size / 2.0), 0.01F), toJolt(block.centre),
                                           JPH::Quat::sIdentity(), motion, blockLayer);
            body.mAngularVelocity = toJolt({0, block.spin, 0});
            add(body);
        }
        const JPH::RefConst<JPH::Shape> sphere = new JPH::SphereShape(static_cast<float>(ballRadius));
        for (const Workload::Ball& ball : workload.balls) {
            JPH::BodyCreationSettings body(sphere, toJolt(ball.position), JPH::Quat::sIdentity(),
                                           JPH::EMotionType::Dynamic, ballLayer);
            body.mLinearVelocity = toJolt(ball.velocity);
            balls.push_back(add(body));
        }
    }

    JPH::TempAllocatorImpl allocator{256U << 20U};
    JPH::JobSystemThreadPool jobs{JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers};
    JPH::BroadPhaseLayerInterfaceTable broadPhaseLayers{2, 2};
    JPH::ObjectLayerPairFilterTable layerPairs{2};
    std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> broadPhaseFilter;
    JPH::PhysicsSystem system;
    std::vector<JPH::BodyID> balls;
};

} // namespace

std::unique_ptr<Engine> startJolt(const Workload& workload) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    return std::make_unique<JoltEngine>(workload);
}

} // namespace deuce::bench

#endif
