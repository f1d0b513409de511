#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

void Simulation::setPhysics(const Physics& physics) {
    const Check check("Physics");
    check.finite("gravity", physics.gravity);
    check.length("airDensity", physics.airDensity);
    check.finite("wind", physics.wind);
    world.setMedium({physics.gravity, physics.airDensity, physics.wind});
}

Simulation& Simulation::of(const NodeRef& node) {
    auto& simulation = node.state.system<Simulation>();
    simulation.applyEdits();
    return simulation;
}

bool Simulation::holds(const Node& node, std::uint64_t serial) {
    SceneState* state = NodeAccess::state(node);
    return state != nullptr && state->system<Simulation>().partOf(NodeAccess::index(node)).serial == serial;
}

std::pair<Simulation&, Id> Simulation::resolvePart(const Node& node, std::uint64_t serial, const char* call) {
    const NodeRef living = resolve(node, call);
    auto& simulation = living.state.system<Simulation>();
    simulation.applyEdits();
    const Part part = simulation.partOf(living.index);
    if (part.serial != serial) {
        throw StaleHandle(message(call, "() called on a behaviour that was detached from ", pathOf(node),
                                  " or replaced; check alive() first"));
    }
    if (part.role == Role::Ball) {
        const BallLink& link = simulation.balls[part.id];
        if (simulation.transforms[link.parent].version != link.parentVersion) simulation.syncBall(part.id);
    }
    return {simulation, part.id};
}

std::uint64_t Simulation::registerPart(const NodeRef& node, Role role, Id id) {
    if (node.index >= parts.size()) {
        parts.resize(node.index + 1);
        generations.resize(node.index + 1);
    }
    parts[node.index] = {role, false, id, ++lastSerial};
    generations[node.index] = node.block.generation[node.slot];
    changes.watch(node.index);
    return lastSerial;
}

std::uint64_t Simulation::addBall(const NodeRef& node, const Body& body, const State& state, bool hitsBalls) {
    removePart(node.index);
    const Id ball = world.addBall(body, state, hitsBalls);
    if (ball == balls.size()) balls.emplace_back();
    const Id parent = transforms.track(scene.store.parentOf(node.index));
    balls[ball] = {node.index, parent, transforms[parent].version, transforms[parent].jumps,
                   node.block.local.position(node.slot)};
    return registerPart(node, Role::Ball, ball);
}

std::uint64_t Simulation::addCollider(const NodeRef& node, const Collider& collider) {
    removePart(node.index);
    const Id id = world.addObstacle();
    if (id == colliders.size()) colliders.emplace_back();
    colliders[id].node = node.index;
    colliders[id].transform = transforms.track(node.index);
    colliders[id].movedLateTo.reset();
    setCollider(id, collider);
    return registerPart(node, Role::Collider, id);
}

void Simulation::removePart(Index node) {
    const Part part = partOf(node);
    if (part.role == Role::None) return;
    parts[node] = {};
    changes.unwatch(node);
    if (part.role == Role::Collider) {
        world.removeObstacle(part.id);
        colliders[part.id].node = none;
        return;
    }
    world.removeBall(part.id);
    balls[part.id].node = none;
    const auto found = handlers.find(part.id);
    if (found == handlers.end()) return;
    const auto released =
        std::move(found.value()); // They die only once the table is whole, as a destructor may call back.
    handlers.erase(found);
}

void Simulation::setCollider(Id id, const Collider& collider) {
    colliders[id].fields = collider;
    markStale(id);
}

void Simulation::listen(Id ball, Handler handler) {
    handlers[ball].push_back(std::make_shared<Handler>(std::move(handler)));
    world.report(ball);
}

void Simulation::markStale(Id id) {
    if (!std::exchange(colliders[id].stale, true)) staleColliders.push_back(id);
}

void Simulation::warnIfDistorted(const NodeRef& node, const Transform& transform) {
    const char* distortion = parts[node.index].warned ? nullptr : distortionOf(node, transform);
    if (distortion == nullptr) return;
    parts[node.index].warned = true;
    warn(message("physics only approximates ", pathOf(node.handle()), ": ", distortion));
}

void Simulation::applyEdits() {
    NodeStore& store = scene.store;
    const auto gone = [&](Index node) {
        return store.block(node).generation[NodeStore::slot(node)] != generations[node];
    };

    transforms.applyEdits();
    changes.drain([&](Index node) {
        const Part part = partOf(node);
        if (part.role == Role::None) return;
        if (gone(node)) {
            removePart(node);
        } else if (part.role == Role::Ball) {
            syncBall(part.id);
        } else {
            markStale(part.id);
        }
    });
}

void Simulation::applyAllChanges() {
    applyEdits();
    const NodeStore& store = scene.store;
    transforms.drainChanged([&](Index node) {
        if (partOf(node).role == Role::Collider) markStale(parts[node].id);
        for (Index child = store.firstChild(node); child != none; child = store.nextSibling(child)) {
            if (partOf(child).role == Role::Ball) syncBall(parts[child].id);
        }
    });
}

void Simulation::syncBall(Id ball) {
    BallLink& link = balls[ball];
    const NodeRef node(scene, link.node);
    const Id parentId = transforms.track(scene.store.parentOf(node.index));
    const WorldTransform& parent = transforms[parentId];
    Pose pose = scene.store.pose(node.index);
    State state = world.state(ball);

    // A parent that is teleported takes its balls along. One in motion leaves them to the forces.
    const bool parentJumped = parentId == link.parent && parent.jumps != link.parentJumps;
    const bool placed = parentId != link.parent || parentJumped || pose.position != link.localPosition;
    if (!placed && parent.version != link.parentVersion && parent.invertible()) {
        pose.position = parent.toLocal(state.position);
        scene.store.setPosition(node.index, pose.position, Move::Motion);
        transforms.invalidateNode(node.index);
    }
    link = {node.index, parentId, parent.version, parent.jumps, pose.position};
    const Transform transform = parent.now * Transform(pose);
    warnIfDistorted(node, transform);

    // One that is scaled to nothing keeps its last size.
    Body body = world.body(ball);
    const double radius = radiusOf(node, transform);
    if (radius > 0 && std::abs(radius - body.radius) > 1e-12 * radius) {
        body.radius = radius;
        world.setBody(ball, body);
    }
    // Where the node is still at its last place, the ball keeps the digits that a float has no room for.
    if (parentJumped || parent.toLocal(state.position) != pose.position) state.position = transform.origin;
    world.setState(ball, state);
}

} // namespace deuce::detail::physics
