#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

std::uint64_t Simulation::serialOfBall(const Node& node) const {
    const Id ball = node.alive() ? ballOn(NodeAccess::index(node)) : noId;
    return ball != noId && !isRemoved(ball) ? ballRecords[ball].serial : 0;
}

std::uint64_t Simulation::addBall(const NodeRef& node, const Body& body, const State& state, bool hitsBalls) {
    // A handler's destructor may attach yet another Bounce, or remove the node.
    const Node handle = node.handle();
    while (isBall(node.index) && handle.alive()) removeBall(node.index);
    if (!handle.alive()) return newSerial();
    links.disconnect(node.index);
    const Id ball = world.addBall(body, state, hitsBalls);
    if (ball >= ballNodes.size()) {
        ballNodes.resize(ball + 1);
        ballRecords.resize(ball + 1);
    }
    if (node.index >= ballOfNode.size()) ballOfNode.resize(node.index + 1, noId);
    ballOfNode[node.index] = ball;
    const Id parent = transforms.track(scene.store.parentOf(node.index));
    ballNodes[ball] = {node.index, parent, node.block.local.position(node.slot)};
    ballRecords[ball] = {newSerial(), NodeAccess::generation(handle), transforms[parent].version,
                         transforms[parent].jumps};
    changes.watch(node.index);
    links.connect(node.index);
    colliders.roleChanged(node.index);
    return ballRecords[ball].serial;
}

void Simulation::removeBall(Index node) {
    const Id ball = ballOn(node);
    const bool alive = !isRemoved(ball);
    // The handlers and the force die last, as a destructor may call back.
    std::vector<std::shared_ptr<Handler>> released;
    if (const auto found = handlers.find(ball); found != handlers.end()) {
        released = std::move(found.value());
        handlers.erase(found);
    }
    const Force force = world.setForce(ball, {});

    links.disconnect(node);
    dropHold(ball);
    ballOfNode[node] = noId;
    ballNodes[ball].node = none;
    changes.unwatch(node);
    world.removeBall(ball);
    if (!alive) return;
    links.connect(node);
    colliders.roleChanged(node);
}

void Simulation::refreshBall(Id ball) {
    if (!stepping && transforms[ballNodes[ball].parent].version != ballRecords[ball].parentVersion) syncBall(ball);
}

void Simulation::syncBall(Id ball) {
    BallNode& link = ballNodes[ball];
    BallRecord& record = ballRecords[ball];
    const NodeRef node(scene, link.node);
    const Id parentId = transforms.track(scene.store.parentOf(node.index));
    const WorldTransform& parent = transforms[parentId];
    Pose pose = scene.store.pose(node.index);
    State state = world.state(ball);

    // A parent that is teleported takes its balls along. One in motion leaves them to the forces.
    const bool parentJumped = parentId == link.parent && parent.jumps != record.parentJumps;
    const bool placed = parentId != link.parent || parentJumped || pose.position != link.localPosition;
    if (!placed && !world.isHeld(ball) && parent.version != record.parentVersion && parent.invertible()) {
        pose.position = parent.toLocal(state.position);
        scene.store.setPosition(node.index, pose.position, Move::Motion);
        transforms.invalidateNode(node.index);
    }
    link = {node.index, parentId, pose.position};
    record.parentVersion = parent.version;
    record.parentJumps = parent.jumps;
    const Transform transform = parent.now * Transform(pose);
    // Where the node is still at its last place, the ball keeps the digits that a float has no room for.
    if (parentJumped || parent.toLocal(state.position) != pose.position) state.position = transform.origin;

    // One that is scaled to nothing keeps its last size.
    Body body = world.body(ball);
    const double radius = radiusOf(node, transform);
    if (radius > 0 && std::abs(radius - body.radius) > 1e-12 * radius) {
        body.radius = radius;
        world.setBody(ball, body);
    }
    if (!world.isHeld(ball)) world.setState(ball, state);
    if (const char* distortion = record.warned ? nullptr : distortionOf(node, transform)) {
        record.warned = true;
        warn(message("physics only approximates ", pathOf(node.handle()), ": ", distortion));
    }
}

State Simulation::stateOf(Id ball) {
    if (!world.isHeld(ball) || stepping) return world.state(ball);
    return {worldTransformOf({scene, ballNodes[ball].node}).origin, held.at(ball).velocity, held.at(ball).spin};
}

void Simulation::setMotion(Id ball, const Vec& velocity, const Vec& spin) {
    if (!world.isHeld(ball)) return world.setState(ball, {world.state(ball).position, velocity, spin});
    held.at(ball).velocity = velocity;
    held.at(ball).spin = spin;
}

void Simulation::setBody(Id ball, const Body& body, bool hitsBalls) {
    world.setBody(ball, body);
    if (hitsBalls != world.hitsBalls(ball)) world.setHitsBalls(ball, hitsBalls);
    if (world.isHeld(ball)) updateStandIn(ball);
}

void Simulation::updateStandIn(Id ball) {
    Id& obstacle = held.at(ball).obstacle;
    const Index node = ballNodes[ball].node;
    const Body& body = world.body(ball);
    if (world.hitsBalls(ball)) {
        obstacle =
            kinematics.addObstacle(node, NodeAccess::handle(scene, node), {body.restitution, body.friction}, obstacle);
    } else if (obstacle != noId) {
        kinematics.remove(std::exchange(obstacle, noId));
    }
}

void Simulation::hold(Id ball) {
    if (!world.isHeld(ball)) {
        world.hold(ball);
        held[ball].follower = kinematics.addHeld(ballNodes[ball].node, ball);
        updateStandIn(ball);
    }
    setMotion(ball, Vec(0), Vec(0));
}

void Simulation::dropHold(Id ball) {
    if (!world.isHeld(ball)) return;
    for (const Id id : {held.at(ball).follower, held.at(ball).obstacle}) {
        if (id != noId) kinematics.remove(id);
    }
    held.erase(ball);
}

void Simulation::release(Id ball) {
    if (!world.isHeld(ball)) return;
    const State state = stateOf(ball);
    dropHold(ball);
    world.setState(ball, state);
}

/// A bad force counts as none for the rest of the tick, so that the world is whole when the error is thrown.
Vec Simulation::callForce(Id ball, const UserForce& force, const Vec& position, const Vec& velocity, double time) {
    const auto isOwn = [ball](const Failure& failure) { return failure.ball == ball; };
    if (std::any_of(failures.begin(), failures.end(), isOwn)) return Vec(0);
    calledForce = true;
    try {
        const Vec value = force(position, velocity, time);
        // Planets in kilograms and metres need far more than the limit for lengths.
        if (squared(value) < never) return value;
        failures.push_back({ball,
                            message("the force must be finite and under 1e154, got ", value, " at position ", position,
                                    " and time ", time),
                            {}});
    } catch (const std::exception& error) {
        failures.push_back({ball, message("the force function threw: ", error.what()), std::current_exception()});
    } catch (...) {
        failures.push_back({ball, "the force function threw", std::current_exception()});
    }
    return Vec(0);
}

void Simulation::setForce(Id ball, UserForce force) {
    Force guarded;
    if (force) {
        guarded = [this, ball, force = std::move(force)](const Vec& position, const Vec& velocity, double time) {
            return callForce(ball, force, position, velocity, time);
        };
    }
    world.setForce(ball, std::move(guarded));
}

void Simulation::listen(Id ball, Handler handler) {
    handlers[ball].push_back(std::make_shared<Handler>(std::move(handler)));
    world.report(ball);
}

} // namespace deuce::detail::physics
