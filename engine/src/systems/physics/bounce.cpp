#include "systems/physics/simulation.hpp"

#include <deuce/shapes/sphere.hpp>

namespace deuce {

using namespace detail;
using physics::Simulation;

namespace {

/// Leaves room to divide by it in a float.
constexpr double minMass = 1e-18;

void checkBounce(const Check& check, const Bounce& bounce) {
    check.finite("velocity", bounce.velocity);
    check.finite("spin", bounce.spin);
    check.range("restitution", bounce.restitution, 0, 1);
    check.length("friction", bounce.friction);
    check.length("rollingResistance", bounce.rollingResistance);
    check.positive("mass", bounce.mass);
    check.range("mass", bounce.mass, minMass, maxLength);
    check.positive("inertia", bounce.inertia);
    check.range("inertia", bounce.inertia, 1e-6, 1);
    check.length("drag", bounce.drag);
    check.length("lift", bounce.lift);
}

physics::State stateOfBall(const Node& node, std::uint64_t serial, const char* call) {
    const auto [simulation, ball] = Simulation::resolvePart(node, serial, call);
    return simulation.world.state(ball);
}

physics::Body bodyOfBall(const Node& node, std::uint64_t serial, const char* call) {
    const auto [simulation, ball] = Simulation::resolvePart(node, serial, call);
    return simulation.world.body(ball);
}

} // namespace

Attached<Bounce> Attacher<Bounce>::attach(Node node, const Bounce& bounce) {
    const NodeRef sphere = resolve(node, "attach");
    const Check check(node, "Bounce");
    if (!sphere.isExactly<Sphere>()) check.fail(message("the node must be a Sphere, not this ", nameOf(sphere.type())));
    checkBounce(check, bounce);

    Simulation& simulation = Simulation::of(sphere);
    if (simulation.partOf(sphere.index).role == Simulation::Role::Collider) {
        check.fail("the node has a Collider; a ball needs none, as balls resolvePair through hitsBalls");
    }
    const physics::Transform transform = simulation.worldTransformOf(sphere);
    if (const char* distortion = distortionOf(sphere, transform)) check.fail(distortion);
    const double radius = radiusOf(sphere, transform);
    check.positive("the radius in world transform", radius);

    const physics::Body body{
        radius,      bounce.mass, bounce.inertia, bounce.restitution, bounce.friction, bounce.rollingResistance,
        bounce.drag, bounce.lift};
    Attached<Bounce> attached;
    attached.owner = node;
    attached.serial =
        simulation.addBall(sphere, body, {transform.origin, bounce.velocity, bounce.spin}, bounce.hitsBalls);
    return attached;
}

std::optional<Attached<Bounce>> Attacher<Bounce>::find(Node node) {
    const NodeRef sphere = resolve(node, "behaviour");
    const Simulation::Part part = Simulation::of(sphere).partOf(sphere.index);
    if (part.role != Simulation::Role::Ball) return std::nullopt;
    Attached<Bounce> attached;
    attached.owner = node;
    attached.serial = part.serial;
    return attached;
}

glm::dvec3 Attached<Bounce>::position() const { return stateOfBall(owner, serial, "position").position; }
glm::dvec3 Attached<Bounce>::velocity() const { return stateOfBall(owner, serial, "velocity").velocity; }
glm::dvec3 Attached<Bounce>::spin() const { return stateOfBall(owner, serial, "spin").spin; }
double Attached<Bounce>::restitution() const { return bodyOfBall(owner, serial, "restitution").restitution; }
double Attached<Bounce>::friction() const { return bodyOfBall(owner, serial, "friction").friction; }

void Attached<Bounce>::setVelocity(glm::dvec3 velocity) const {
    const auto [simulation, ball] = Simulation::resolvePart(owner, serial, "setVelocity");
    Check(owner, "Bounce").finite("velocity", velocity);
    const physics::State state = simulation.world.state(ball);
    simulation.world.setState(ball, {state.position, velocity, state.spin});
}

void Attached<Bounce>::setSpin(glm::dvec3 spin) const {
    const auto [simulation, ball] = Simulation::resolvePart(owner, serial, "setSpin");
    Check(owner, "Bounce").finite("spin", spin);
    const physics::State state = simulation.world.state(ball);
    simulation.world.setState(ball, {state.position, state.velocity, spin});
}

void Attached<Bounce>::setRestitution(double restitution) const {
    const auto [simulation, ball] = Simulation::resolvePart(owner, serial, "setRestitution");
    Check(owner, "Bounce").range("restitution", restitution, 0, 1);
    physics::Body body = simulation.world.body(ball);
    body.restitution = restitution;
    simulation.world.setBody(ball, body);
}

void Attached<Bounce>::setFriction(double friction) const {
    const auto [simulation, ball] = Simulation::resolvePart(owner, serial, "setFriction");
    Check(owner, "Bounce").length("friction", friction);
    physics::Body body = simulation.world.body(ball);
    body.friction = friction;
    simulation.world.setBody(ball, body);
}

bool Attached<Bounce>::atRest() const {
    const auto [simulation, ball] = Simulation::resolvePart(owner, serial, "atRest");
    return simulation.world.atRest(ball);
}

void Attached<Bounce>::onImpact(std::function<void(const Impact&)> handler) const {
    const auto [simulation, ball] = Simulation::resolvePart(owner, serial, "onImpact");
    if (!handler) Check(owner, "onImpact").fail("the handler is empty");
    simulation.listen(ball, std::move(handler));
}

bool Attached<Bounce>::alive() const { return Simulation::holds(owner, serial); }

void Attached<Bounce>::detach() const {
    if (alive()) Simulation::of(resolve(owner, "detach")).removePart(NodeAccess::index(owner));
}

} // namespace deuce
