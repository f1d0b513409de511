#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

void Simulation::setPhysics(const Physics& physics) {
    const Check check("Physics");
    check.finite("gravity", physics.gravity);
    check.length("airDensity", physics.airDensity);
    check.finite("wind", physics.wind);
    world.setPhysics(physics);
}

Simulation& Simulation::of(const NodeRef& node) {
    auto& simulation = node.state.system<Simulation>();
    simulation.takeInEdits();
    return simulation;
}

bool Simulation::holds(const Node& node, std::uint64_t serial) {
    SceneState* state = NodeAccess::state(node);
    return state != nullptr && state->system<Simulation>().partOf(NodeAccess::index(node)).serial == serial;
}

std::pair<Simulation&, Id> Simulation::resolvePart(const Node& node, std::uint64_t serial, const char* call) {
    const NodeRef living = resolve(node, call);
    auto& simulation = living.state.system<Simulation>();
    simulation.takeInAll();
    const Part part = simulation.partOf(living.index);
    if (part.serial != serial) {
        throw StaleHandle(message(call, "() called on a behaviour that was detached from ", pathOf(node),
                                  " or replaced; check alive() first"));
    }
    return {simulation, part.id};
}

std::uint64_t Simulation::enrol(const NodeRef& node, Role role, Id id) {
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
    balls[ball] = {node.index, spaces.placeFor(node)};
    return enrol(node, Role::Ball, ball);
}

std::uint64_t Simulation::addCollider(const NodeRef& node, const Collider& collider) {
    removePart(node.index);
    const Id id = world.addObstacle();
    if (id == colliders.size()) colliders.emplace_back();
    colliders[id].node = node.index;
    colliders[id].parentSpace = spaces.placeFor(node);
    colliders[id].movedLateTo.reset();
    setCollider(id, collider);
    return enrol(node, Role::Collider, id);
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
    handlers.extract(part.id); // They die only once the table is whole, as a destructor may call back.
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

void Simulation::warnIfDistorted(const NodeRef& node, const Space& space) {
    const char* distortion = parts[node.index].warned ? nullptr : distortionOf(node, space);
    if (distortion == nullptr) return;
    parts[node.index].warned = true;
    warn(message("physics only approximates ", pathOf(node.handle()), ": ", distortion));
}

void Simulation::takeInEdits() {
    NodeStore& store = scene.store;
    const auto gone = [&](Index node) {
        return store.block(node).generation[NodeStore::slot(node)] != generations[node];
    };

    changes.drain([&](Index node) {
        const Part part = partOf(node);
        if (part.role == Role::None) return;
        if (gone(node)) {
            removePart(node);
        } else if (part.role == Role::Ball) {
            takeInBall(part.id, false);
        } else {
            colliders[part.id].parentSpace = spaces.placeFor({scene, node});
            markStale(part.id);
        }
    });
}

void Simulation::takeInAll() {
    // Edited balls come first: they tell a move of their own by their parents' spaces as those were.
    takeInEdits();
    NodeStore& store = scene.store;
    if (!spaces.refresh(store)) return;
    for (Id id = 0; id < colliders.size(); ++id) {
        if (colliders[id].node != none && spaces[colliders[id].parentSpace].changed) markStale(id);
    }
    for (Id ball = 0; ball < balls.size(); ++ball) {
        if (balls[ball].node == none || !spaces[balls[ball].parentSpace].changed) continue;
        // A parent that jumps takes its balls along. One in motion leaves them to the forces.
        const ParentSpace& parent = spaces[balls[ball].parentSpace];
        if (!parent.jumped && parent.inverse != glm::dmat3(0)) {
            store.setPosition(balls[ball].node, parent.toLocal(world.state(ball).position), Move::Motion);
        }
        takeInBall(ball, parent.jumped);
    }
}

void Simulation::takeInBall(Id ball, bool parentJumped) {
    const NodeRef node(scene, balls[ball].node);
    const ParentSpace& parent = spaces[balls[ball].parentSpace = spaces.placeFor(node)];
    const Pose pose = scene.store.pose(node.index);
    const Space space = parent.now * Space(pose);
    warnIfDistorted(node, space);

    // One that is scaled to nothing keeps its last size.
    Body body = world.body(ball);
    const double radius = radiusOf(node, space);
    if (radius > 0 && std::abs(radius - body.radius) > 1e-12 * radius) {
        body.radius = radius;
        world.setBody(ball, body);
    }
    // Where the node is still at its last place, the ball keeps the digits that a float has no room for.
    State state = world.state(ball);
    if (parentJumped || parent.toLocal(state.position) != pose.position) state.position = space.origin;
    world.setState(ball, state);
}

} // namespace deuce::detail::physics
