#include "systems/physics/simulation.hpp"

#include <deuce/shapes/sphere.hpp>

namespace deuce {

using namespace detail;
using physics::Simulation;

namespace {

/// Leaves room to divide by it in a float.
constexpr double minMass = 1e-18;

void checkBody(const Check& check, const physics::Body& body) {
    check.range("restitution", body.restitution, 0, 1);
    check.length("friction", body.friction);
    check.length("rollingResistance", body.rollingResistance);
    check.positive("mass", body.mass);
    check.range("mass", body.mass, minMass, maxLength);
    check.positive("inertia", body.inertia);
    check.range("inertia", body.inertia, 1e-6, 1);
    check.length("drag", body.drag);
    check.length("lift", body.lift);
}

/// A handle's ball, with every move of its node and its ancestors taken in.
struct BallRef {
    Simulation& simulation;
    physics::Id id;

    [[nodiscard]] const physics::Body& body() const { return simulation.world.body(id); }
    [[nodiscard]] physics::State state() const { return simulation.stateOf(id); }
};

BallRef ballToRead(const Node& node, std::uint64_t serial, const char* call) {
    const NodeRef living = resolve(node, call);
    Simulation& simulation = Simulation::toRead(living);
    if (simulation.serialOfBall(node) != serial) physics::throwDetachedFrom(node, call);
    const physics::Id ball = simulation.ballOn(living.index);
    simulation.refreshBall(ball);
    return {simulation, ball};
}

BallRef ballToChange(const Node& node, std::uint64_t serial, const char* call) {
    const BallRef ball = ballToRead(node, serial, call);
    ball.simulation.refuseInsideStep();
    return ball;
}

void setBodyField(const Node& node, std::uint64_t serial, const char* call, double physics::Body::*field,
                  double value) {
    const BallRef ball = ballToChange(node, serial, call);
    physics::Body body = ball.body();
    body.*field = value;
    checkBody(Check(node, "Bounce"), body);
    ball.simulation.setBody(ball.id, body, ball.simulation.world.hitsBalls(ball.id));
}

} // namespace

Attached<Bounce> Attacher<Bounce>::attach(Node node, const Bounce& bounce) {
    const NodeRef sphere = resolve(node, "attach");
    const Check check(node, "Bounce");
    if (!sphere.isExactly<Sphere>()) check.fail(message("the node must be a Sphere, not this ", nameOf(sphere.type())));
    check.finite("velocity", bounce.velocity);
    check.finite("spin", bounce.spin);
    physics::Body body{
        1,           bounce.mass, bounce.inertia, bounce.restitution, bounce.friction, bounce.rollingResistance,
        bounce.drag, bounce.lift};
    checkBody(check, body);

    Simulation& simulation = Simulation::toChange(sphere);
    if (simulation.colliders.on(node).serial != 0)
        check.fail("the node has a Collider; a ball needs none, as balls meet through hitsBalls");
    if (simulation.triggers.serialOn(node) != 0)
        check.fail("the node has a Trigger; give the ball a child shape with the Trigger");
    if (simulation.world.gravitation() > 0 && !simulation.isBall(sphere.index) &&
        simulation.world.ballCount() >= Simulation::maxAttractingBalls) {
        check.fail(message("a scene with gravitation may have at most ", Simulation::maxAttractingBalls, " balls"));
    }
    const physics::Transform transform = simulation.worldTransformOf(sphere);
    if (const char* distortion = distortionOf(sphere, transform)) check.fail(distortion);
    body.radius = radiusOf(sphere, transform);
    check.positive("the radius in world space", body.radius);

    Attached<Bounce> attached;
    attached.owner = node;
    attached.serial =
        simulation.addBall(sphere, body, {transform.origin, bounce.velocity, bounce.spin}, bounce.hitsBalls);
    return attached;
}

std::optional<Attached<Bounce>> Attacher<Bounce>::find(Node node) {
    Attached<Bounce> attached;
    attached.owner = node;
    attached.serial = Simulation::toRead(resolve(node, "behaviour")).serialOfBall(node);
    return attached.serial != 0 ? std::optional(attached) : std::nullopt;
}

glm::dvec3 Attached<Bounce>::position() const { return ballToRead(owner, serial, "position").state().position; }
glm::dvec3 Attached<Bounce>::velocity() const { return ballToRead(owner, serial, "velocity").state().velocity; }
glm::dvec3 Attached<Bounce>::spin() const { return ballToRead(owner, serial, "spin").state().spin; }
double Attached<Bounce>::restitution() const { return ballToRead(owner, serial, "restitution").body().restitution; }
double Attached<Bounce>::friction() const { return ballToRead(owner, serial, "friction").body().friction; }
double Attached<Bounce>::rollingResistance() const {
    return ballToRead(owner, serial, "rollingResistance").body().rollingResistance;
}
double Attached<Bounce>::mass() const { return ballToRead(owner, serial, "mass").body().mass; }
double Attached<Bounce>::inertia() const { return ballToRead(owner, serial, "inertia").body().inertia; }
double Attached<Bounce>::drag() const { return ballToRead(owner, serial, "drag").body().drag; }
double Attached<Bounce>::lift() const { return ballToRead(owner, serial, "lift").body().lift; }

void Attached<Bounce>::setRestitution(double restitution) const {
    setBodyField(owner, serial, "setRestitution", &physics::Body::restitution, restitution);
}

void Attached<Bounce>::setFriction(double friction) const {
    setBodyField(owner, serial, "setFriction", &physics::Body::friction, friction);
}

void Attached<Bounce>::setRollingResistance(double rollingResistance) const {
    setBodyField(owner, serial, "setRollingResistance", &physics::Body::rollingResistance, rollingResistance);
}

void Attached<Bounce>::setMass(double mass) const {
    setBodyField(owner, serial, "setMass", &physics::Body::mass, mass);
}

void Attached<Bounce>::setInertia(double inertia) const {
    setBodyField(owner, serial, "setInertia", &physics::Body::inertia, inertia);
}

void Attached<Bounce>::setDrag(double drag) const {
    setBodyField(owner, serial, "setDrag", &physics::Body::drag, drag);
}

void Attached<Bounce>::setLift(double lift) const {
    setBodyField(owner, serial, "setLift", &physics::Body::lift, lift);
}

void Attached<Bounce>::setVelocity(glm::dvec3 velocity) const {
    const BallRef ball = ballToChange(owner, serial, "setVelocity");
    Check(owner, "Bounce").finite("velocity", velocity);
    ball.simulation.setMotion(ball.id, velocity, ball.state().spin);
}

void Attached<Bounce>::setSpin(glm::dvec3 spin) const {
    const BallRef ball = ballToChange(owner, serial, "setSpin");
    Check(owner, "Bounce").finite("spin", spin);
    ball.simulation.setMotion(ball.id, ball.state().velocity, spin);
}

bool Attached<Bounce>::hitsBalls() const {
    const BallRef ball = ballToRead(owner, serial, "hitsBalls");
    return ball.simulation.world.hitsBalls(ball.id);
}

void Attached<Bounce>::setHitsBalls(bool hitsBalls) const {
    const BallRef ball = ballToChange(owner, serial, "setHitsBalls");
    ball.simulation.setBody(ball.id, physics::Body(ball.body()), hitsBalls);
}

void Attached<Bounce>::setForce(std::function<glm::dvec3(glm::dvec3, glm::dvec3, double)> force) const {
    const BallRef ball = ballToChange(owner, serial, "setForce");
    ball.simulation.setForce(ball.id, std::move(force));
}

void Attached<Bounce>::hold() const {
    const BallRef ball = ballToChange(owner, serial, "hold");
    ball.simulation.hold(ball.id);
}

void Attached<Bounce>::release() const {
    const BallRef ball = ballToChange(owner, serial, "release");
    ball.simulation.release(ball.id);
}

bool Attached<Bounce>::held() const {
    const BallRef ball = ballToRead(owner, serial, "held");
    return ball.simulation.world.isHeld(ball.id);
}

bool Attached<Bounce>::atRest() const {
    const BallRef ball = ballToRead(owner, serial, "atRest");
    return ball.simulation.world.atRest(ball.id);
}

void Attached<Bounce>::onImpact(std::function<void(const Impact&)> handler) const {
    const BallRef ball = ballToChange(owner, serial, "onImpact");
    if (!handler) Check(owner, "onImpact").fail("the handler is empty");
    ball.simulation.listen(ball.id, std::move(handler));
}

bool Attached<Bounce>::alive() const {
    return owner.alive() && NodeAccess::stateOfLive(owner).system<Simulation>().serialOfBall(owner) == serial;
}

void Attached<Bounce>::detach() const {
    if (alive()) Simulation::toChange(resolve(owner, "detach")).removeBall(NodeAccess::index(owner));
}

} // namespace deuce
