#include "workloads.hpp"

#include <BulletCollision/CollisionDispatch/btSphereBoxCollisionAlgorithm.h>
#include <btBulletDynamicsCommon.h>

#include <deque>

namespace deuce::bench {
namespace {

btVector3 toBullet(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }
glm::dvec3 fromBullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

/// Pools that are too small fall back on the heap, which is slow.
btDefaultCollisionConstructionInfo poolsFor(const Workload& workload) {
    btDefaultCollisionConstructionInfo pools;
    const int pairs = static_cast<int>(workload.balls.size()) * (workload.friction > 0 ? 12 : 3) + 4096;
    pools.m_defaultMaxPersistentManifoldPoolSize = pairs;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = pairs;
    return pools;
}

/// Bullet at its quickest: its own test of a sphere against a box, a deferred broad phase, and few iterations.
class BulletEngine final : public Engine {
public:
    explicit BulletEngine(const Workload& workload) : configuration(poolsFor(workload)) {
        boxAgainstSphere.m_swapped = true;
        dispatcher.registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE, &sphereAgainstBox);
        dispatcher.registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, SPHERE_SHAPE_PROXYTYPE, &boxAgainstSphere);
        broadphase.m_deferedcollide = true;
        world.setForceUpdateAllAabbs(false);
        world.getSolverInfo().m_numIterations = workload.peerIterations;
        world.setGravity(toBullet({0, workload.gravity, 0}));

        constexpr int ballGroup = btBroadphaseProxy::DefaultFilter;
        constexpr int blockGroup = btBroadphaseProxy::StaticFilter;
        for (const Workload::Ball& ball : workload.balls) {
            btRigidBody& body = add(1, sphere, ball.position);
            body.setLinearVelocity(toBullet(ball.velocity));
            body.setRestitution(static_cast<btScalar>(workload.restitution));
            body.setFriction(static_cast<btScalar>(workload.friction));
            world.addRigidBody(&body, ballGroup, workload.hitsBalls ? ballGroup | blockGroup : blockGroup);
        }
        for (const Workload::Block& block : workload.blocks) {
            btRigidBody& body = add(0, boxes.emplace_back(toBullet(block.size / 2.0)), block.centre);
            body.setRestitution(1);
            body.setFriction(1);
            world.addRigidBody(&body, blockGroup, ballGroup);
        }
    }
    ~BulletEngine() override {
        // Otherwise the removal of each body searches every pair.
        btOverlappingPairCache& pairs = *broadphase.getOverlappingPairCache();
        while (pairs.getNumOverlappingPairs() > 0) {
            const btBroadphasePair& last = pairs.getOverlappingPairArray()[pairs.getNumOverlappingPairs() - 1];
            pairs.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, &dispatcher);
        }
    }

    void tick() override { world.stepSimulation(static_cast<btScalar>(1 / tickRate), 0); }
    [[nodiscard]] Workload::Ball ball(std::size_t index) const override {
        return {fromBullet(bodies[index].getCenterOfMassPosition()), fromBullet(bodies[index].getLinearVelocity())};
    }

private:
    btRigidBody& add(btScalar mass, btCollisionShape& shape, const glm::dvec3& position) {
        btVector3 inertia(0, 0, 0);
        shape.calculateLocalInertia(mass, inertia);
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape, inertia);
        info.m_startWorldTransform.setOrigin(toBullet(position));
        return bodies.emplace_back(info);
    }

    btSphereShape sphere{static_cast<btScalar>(ballRadius)};
    std::deque<btBoxShape> boxes;
    std::deque<btRigidBody> bodies;
    btSphereBoxCollisionAlgorithm::CreateFunc sphereAgainstBox;
    btSphereBoxCollisionAlgorithm::CreateFunc boxAgainstSphere;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

} // namespace

std::unique_ptr<Engine> startBullet(const Workload& workload) { return std::make_unique<BulletEngine>(workload); }

} // namespace deuce::bench
