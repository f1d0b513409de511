#include "systems/physics/simulation.hpp"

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
    const physics::Colliders::Attachment attachment = Simulation::toRead(resolve(node, call)).colliders.on(node);
    if (attachment.serial != serial) physics::throwDetachedFrom(node, call);
    return attachment.fields;
}

template <class Value>
void setColliderField(const Node& node, std::uint64_t serial, const char* call, Value Collider::*field, Value value) {
    Collider changed = colliderOf(node, serial, call);
    changed.*field = value;
    checkCollider(node, changed);
    Simulation::toChange(resolve(node, call)).colliders.set(NodeAccess::index(node), {serial, changed});
}

} // namespace

Attached<Collider> Attacher<Collider>::attach(Node node, const Collider& collider) {
    const NodeRef shape = resolve(node, "attach");
    const Check check(node, "Collider");
    const bool solid = physics::isSolidShape(shape);
    if (!solid && !node.is<Group>())
        check.fail(message("the node must be a solid shape or a Group, not this ", nameOf(shape.type())));
    if (solid && !physics::hasArea(shape))
        check.fail("positions must make at least one triangle with an area; all are degenerate");
    checkCollider(node, collider);

    Simulation& simulation = Simulation::toChange(shape);
    if (simulation.isBall(shape.index))
        check.fail("the node has a Bounce; a ball needs no Collider, as balls meet through hitsBalls");
    if (const char* distortion = distortionOf(shape, simulation.worldTransformOf(shape))) check.fail(distortion);

    Attached<Collider> attached;
    attached.owner = node;
    attached.serial = simulation.newSerial();
    simulation.colliders.set(shape.index, {attached.serial, collider});
    return attached;
}

std::optional<Attached<Collider>> Attacher<Collider>::find(Node node) {
    Attached<Collider> attached;
    attached.owner = node;
    attached.serial = Simulation::toRead(resolve(node, "behaviour")).colliders.on(node).serial;
    return attached.serial != 0 ? std::optional(attached) : std::nullopt;
}

double Attached<Collider>::restitution() const { return colliderOf(owner, serial, "restitution").restitution; }
double Attached<Collider>::friction() const { return colliderOf(owner, serial, "friction").friction; }
bool Attached<Collider>::hollow() const { return colliderOf(owner, serial, "hollow").hollow; }

void Attached<Collider>::setRestitution(double restitution) const {
    setColliderField(owner, serial, "setRestitution", &Collider::restitution, restitution);
}

void Attached<Collider>::setFriction(double friction) const {
    setColliderField(owner, serial, "setFriction", &Collider::friction, friction);
}

void Attached<Collider>::setHollow(bool hollow) const {
    setColliderField(owner, serial, "setHollow", &Collider::hollow, hollow);
}

bool Attached<Collider>::alive() const {
    return owner.alive() && NodeAccess::stateOfLive(owner).system<Simulation>().colliders.on(owner).serial == serial;
}

void Attached<Collider>::detach() const {
    if (alive()) Simulation::toChange(resolve(owner, "detach")).colliders.set(NodeAccess::index(owner), {});
}

} // namespace deuce
