#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

void throwDetachedFrom(const Node& node, const char* call) {
    throw StaleHandle(message(call, "() called on a behaviour that was detached from ", pathOf(node),
                              " or replaced; check alive() first"));
}

Simulation::Simulation(SceneState& scene)
    : transforms(scene), kinematics(scene, world, transforms), colliders(scene, *this), triggers(scene, *this),
      links(scene, *this), scene(scene), changes(scene.store) {}

Simulation& Simulation::toRead(const NodeRef& node) {
    auto& simulation = node.state.system<Simulation>();
    if (!simulation.stepping) simulation.applyEdits();
    return simulation;
}

Simulation& Simulation::toChange(const NodeRef& node) {
    Simulation& simulation = toRead(node);
    simulation.refuseInsideStep();
    return simulation;
}

void Simulation::refuseInsideStep() const {
    if (stepping) throw InvalidArgument("a force function must not change any physics; do that in a behaviour");
}

void Simulation::setPhysics(const Physics& physics) {
    refuseInsideStep();
    const Check check("Physics");
    check.finite("gravity", physics.gravity);
    check.length("airDensity", physics.airDensity);
    check.finite("wind", physics.wind);
    check.length("gravitation", physics.gravitation);
    applyEdits();
    if (physics.gravitation > 0 && world.ballCount() > maxAttractingBalls) {
        check.fail(message("gravitation allows at most ", maxAttractingBalls, " balls, but the scene has ",
                           world.ballCount()));
    }
    world.setMedium({physics.gravity, physics.airDensity, physics.wind});
    world.setGravitation(physics.gravitation);
}

Transform Simulation::worldTransformOf(const NodeRef& node) {
    return transforms[transforms.track(scene.store.parentOf(node.index))].now * Transform(scene.store.pose(node.index));
}

Vec Simulation::centreOf(const NodeRef& node) {
    return isBall(node.index) ? stateOf(ballOn(node.index)).position : worldTransformOf(node).origin;
}

void Simulation::applyEdits() {
    transforms.applyEdits();
    links.applyEdits();
    changes.drain([&](Index node) {
        if (!isBall(node)) return;
        if (isRemoved(ballOn(node))) {
            removeBall(node);
        } else {
            syncBall(ballOn(node));
        }
    });
    triggers.applyEdits();
}

void Simulation::applyAllChanges() {
    applyEdits();
    colliders.applyEdits();
    const NodeStore& store = scene.store;
    transforms.drainChanged([&](Index node) {
        kinematics.nodeMoved(node);
        for (Index child = store.firstChild(node); child != none; child = store.nextSibling(child)) {
            if (isBall(child)) refreshBall(ballOn(child));
        }
    });
}

} // namespace deuce::detail::physics
