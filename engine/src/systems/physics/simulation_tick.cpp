#include "systems/physics/simulation.hpp"

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail::physics {

void Simulation::beginTick(const Tick& /*tick*/) {
    spaces.expireMotion();
    takeInAll();
}

void Simulation::simulate(const Tick& tick) {
    takeInAll();
    poseColliders(tick.dt);
    world.step(tick.dt);
    moveNodes();
    reportImpacts(tick);
}

void Simulation::endTick(const Tick& /*tick*/) {
    takeInAll();
    for (const Id id : staleColliders) {
        ColliderLink& link = colliders[id];
        if (link.node == none) continue;
        const Space now = spaceNow(link);
        if (now != link.reached && now != spaceBefore(link)) link.movedLateTo = now;
    }
}

Space Simulation::spaceNow(const ColliderLink& link) const {
    return spaces[link.parentSpace].now * Space(scene.store.pose(link.node));
}

Space Simulation::spaceBefore(const ColliderLink& link) const {
    return spaces[link.parentSpace].before * Space(scene.store.previousPose(link.node));
}

void Simulation::poseColliders(double dt) {
    // One that moves stays on the list, so that it stops when nothing moves it again.
    std::erase_if(staleColliders, [&](Id id) {
        ColliderLink& link = colliders[id];
        link.stale = false;
        if (link.node == none) return true;
        const NodeRef node(scene, link.node);
        const Space space = spaceNow(link);
        warnIfDistorted(node, space);

        Space before = spaceBefore(link);
        if (std::exchange(link.movedLateTo, std::nullopt) == before) before = link.reached;
        link.reached = space;
        Obstacle obstacle = obstacleOf(node, space);
        if (before != space) sweepFrom(obstacle, obstacleOf(node, before), dt);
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
        const BallLink link = balls[ball];
        const ParentSpace& parent = spaces[link.parentSpace];
        if (!parent.plain && parent.inverse == glm::dmat3(0)) return;
        store.setPosition(link.node, parent.toLocal(position), Move::Motion);
        if (turn == Vec(0)) return;

        const double angle = length(turn);
        const Vec axis = parent.plain ? turn / angle : unit(determinant(parent.inverse) * (parent.inverse * turn));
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
