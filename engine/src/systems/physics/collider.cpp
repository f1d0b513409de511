#include "systems/physics/simulation.hpp"
#include "systems/shapes/cylinder.hpp"

#include <deuce/shapes/box.hpp>
#include <deuce/shapes/plane3d.hpp>
#include <deuce/shapes/sphere.hpp>

namespace deuce {

using namespace detail;
using physics::Simulation;

namespace {

void checkCollider(const Node& node, const Collider& collider) {
    const Check check(node, "Collider");
    check.range("restitution", collider.restitution, 0, 1);
    check.length("friction", collider.friction);
}

Collider colliderOf(const Node& node, std::uint64_t serial, const char* call) {
    const auto [simulation, id] = Simulation::resolvePart(node, serial, call);
    return simulation.collider(id);
}

} // namespace

Attached<Collider> Attacher<Collider>::attach(Node node, const Collider& collider) {
    const NodeRef shape = resolve(node, "attach");
    const Check check(node, "Collider");
    if (!shape.isExactly<Plane3D>() && !shape.isExactly<Box>() && !shape.isExactly<Sphere>() &&
        !shape.isExactly<Cylinder>()) {
        check.fail(message("the node must be a Plane3D, Box, Sphere or Cylinder, not this ", nameOf(shape.type()),
                           "; a turned Box makes a ramp"));
    }
    if (shape.isExactly<Cylinder>() && !isPlainCylinder(shape))
        check.fail("the Cylinder must be capped and not tapered");
    checkCollider(node, collider);

    Simulation& simulation = Simulation::of(shape);
    if (simulation.partOf(shape.index).role == Simulation::Role::Ball) {
        check.fail("the node has a Bounce; a ball needs no Collider, as balls resolvePair through hitsBalls");
    }
    if (const char* distortion = distortionOf(shape, simulation.worldTransformOf(shape))) check.fail(distortion);

    Attached<Collider> attached;
    attached.owner = node;
    attached.serial = simulation.addCollider(shape, collider);
    return attached;
}

std::optional<Attached<Collider>> Attacher<Collider>::find(Node node) {
    const NodeRef shape = resolve(node, "behaviour");
    const Simulation::Part part = Simulation::of(shape).partOf(shape.index);
    if (part.role != Simulation::Role::Collider) return std::nullopt;
    Attached<Collider> attached;
    attached.owner = node;
    attached.serial = part.serial;
    return attached;
}

double Attached<Collider>::restitution() const { return colliderOf(owner, serial, "restitution").restitution; }
double Attached<Collider>::friction() const { return colliderOf(owner, serial, "friction").friction; }

void Attached<Collider>::setRestitution(double restitution) const {
    const auto [simulation, id] = Simulation::resolvePart(owner, serial, "setRestitution");
    const Collider changed{restitution, simulation.collider(id).friction};
    checkCollider(owner, changed);
    simulation.setCollider(id, changed);
}

void Attached<Collider>::setFriction(double friction) const {
    const auto [simulation, id] = Simulation::resolvePart(owner, serial, "setFriction");
    const Collider changed{simulation.collider(id).restitution, friction};
    checkCollider(owner, changed);
    simulation.setCollider(id, changed);
}

bool Attached<Collider>::alive() const { return Simulation::holds(owner, serial); }

void Attached<Collider>::detach() const {
    if (alive()) Simulation::of(resolve(owner, "detach")).removePart(NodeAccess::index(owner));
}

} // namespace deuce
