#include "systems/physics/simulation.hpp"

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail::physics {

void Simulation::beginTick(const Tick& /*tick*/) {
    transforms.expireMotion();
    applyAllChanges();
}

void Simulation::simulate(const Tick& tick) {
    applyAllChanges();
    poseColliders(tick.dt);
    world.step(tick.dt);
    moveNodes();
    reportImpacts(tick);
}

void Simulation::endTick(const Tick& /*tick*/) {
    applyAllChanges();
    for (const Id id : staleColliders) {
        ColliderLink& link = colliders[id];
        if (link.node == none) continue;
        const Transform now = transforms[link.transform].now;
        if (now != link.reached && now != transforms[link.transform].before) link.movedLateTo = now;
    }
}

void Simulation::poseColliders(double dt) {
    // One that moves stays on the list, so that it stops when nothing moves it again.
    std::erase_if(staleColliders, [&](Id id) {
        ColliderLink& link = colliders[id];
        link.stale = false;
        if (link.node == none) return true;
        const NodeRef node(scene, link.node);
        const Transform transform = transforms[link.transform].now;
        warnIfDistorted(node, transform);

        Transform before = transforms[link.transform].before;
        if (std::exchange(link.movedLateTo, std::nullopt) == before) before = link.reached;
        link.reached = transform;
        Obstacle obstacle = obstacleOf(node, transform);
        if (before != transform) sweepFrom(obstacle, obstacleOf(node, before), dt);
        obstacle.restitution = link.fields.restitution;
        obstacle.friction = link.fields.friction;
        world.setObstacle(id, obstacle);
        link.stale = obstacle.moves();
        return !link.stale;
    });
}

void Simulation::moveNodes() {
    NodeStore& store = scene.store;
    world.forEachMoved([&](Id ball, const Vec& position, const Vec& turn) {
        BallLink& link = balls[ball];
        const WorldTransform& parent = transforms.cached(link.parent);
        if (!parent.invertible()) return;
        link.localPosition = parent.toLocal(position);
        store.setPosition(link.node, link.localPosition, Move::Motion);
        if ((store.flags(link.node) & flag::hasBranch) != 0) transforms.invalidateNode(link.node);
        if (turn == Vec(0)) return;

        const double angle = length(turn);
        const Vec axis = parent.identity ? turn / angle : unit(determinant(parent.inverse) * (parent.inverse * turn));
        const glm::dquat rotation(store.block(link.node).local.rotation[NodeStore::slot(link.node)]);
        store.setRotation(link.node, glm::quat(normalize(glm::angleAxis(angle, axis) * rotation)), Move::Motion);
    });
}

void Simulation::reportImpacts(const Tick& tick) {
    // Handles are taken first, as a handler may give any slot to something new.
    reports.clear();
    for (const Hit& hit : world.hits()) {
        const Index node = balls[hit.ball].node;
        const Node other =
            NodeAccess::handle(scene, hit.otherIsBall ? balls[hit.other].node : colliders[hit.other].node);
        reports.push_back({NodeAccess::handle(scene, node),
                           parts[node].serial,
                           {tick.time - tick.dt + hit.time, hit.point, hit.normal, hit.speed, other}});
    }
    for (const Report& report : reports) {
        const Id ball = partOf(NodeAccess::index(report.node)).id;
        const std::size_t count = holds(report.node, report.serial) ? handlers[ball].size() : 0;
        for (std::size_t place = 0; place < count && holds(report.node, report.serial); ++place) {
            const std::shared_ptr<Handler> handler = handlers[ball][place];
            (*handler)(report.impact);
        }
    }
}

} // namespace deuce::detail::physics
