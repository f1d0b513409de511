#include "systems/physics/simulation.hpp"

#include <deuce/mechanics/links.hpp>

namespace deuce {

using namespace detail;
using physics::Simulation;

using physics::LinkFields;

/// The engine's way into a link's handle.
struct detail::LinkAccess {
    template <class T>
    static Attached<T> handle(const Node& node, std::uint64_t serial) {
        Attached<T> attached;
        attached.owner = node;
        attached.serial = serial;
        return attached;
    }
    static std::uint64_t serial(const LinkHandle& link) { return link.serial; }
};

namespace {

constexpr const char* contradiction =
    " contradicts the ball's other rods and ropes: no position gives them all their lengths";

Check checkFor(const LinkFields& fields) {
    constexpr std::array<const char*, 3> names{"Spring", "Rod", "Rope"};
    return {fields.ends[0], names[static_cast<std::size_t>(fields.kind)]};
}

void checkLinkNumbers(const LinkFields& fields) {
    const Check check = checkFor(fields);
    if (fields.kind != LinkFields::Kind::Spring) check.positive("length", fields.length);
    check.length("length", fields.length);
    check.length("stiffness", fields.stiffness);
    check.length("damping", fields.damping);
}

template <class T>
Attached<T> attachLink(LinkFields fields, std::optional<double> length, bool visible) {
    const auto [node, to] = fields.ends;
    const NodeRef ball = resolve(node, "attach");
    const Check check = checkFor(fields);
    if (!to.alive()) check.fail("to must be a living node, but it is empty or was removed");
    if (to == node) check.fail("to must be another node, not the ball itself");
    if (NodeAccess::state(to) != &ball.state)
        check.fail(message("to must be in the same scene, but ", pathOf(to), " belongs to another scene"));
    for (Node above = to; above.alive(); above = above.parent()) {
        if (above == node)
            check.fail(message("to must not be below the ball, but ", pathOf(to), " would move with it"));
    }
    Simulation& simulation = Simulation::toChange(ball);
    if (!simulation.isBall(ball.index)) check.fail("the node must be a ball; attach a Bounce first");

    simulation.applyAllChanges();
    fields.length = length.value_or(distance(simulation.centreOf(ball), simulation.centreOf(resolve(to, "attach"))));
    if (!length && fields.length == 0 && fields.kind != LinkFields::Kind::Spring)
        check.fail(message("the ball is at the same point as ", pathOf(to), "; move it first, or give a length"));
    checkLinkNumbers(fields);
    const std::uint64_t serial = simulation.newSerial();
    if (!simulation.links.add(serial, fields, visible)) check.fail(message("length ", fields.length, contradiction));
    return LinkAccess::handle<T>(node, serial);
}

template <class T>
std::optional<Attached<T>> findLink(const Node& node, LinkFields::Kind kind) {
    const std::uint64_t serial = Simulation::toRead(resolve(node, "behaviour")).links.firstOn(node, kind);
    return serial != 0 ? std::optional(LinkAccess::handle<T>(node, serial)) : std::nullopt;
}

LinkFields fieldsOf(const LinkHandle& link, const char* call) {
    const LinkFields* fields = Simulation::toRead(resolve(link.node(), call)).links.find(LinkAccess::serial(link));
    if (fields == nullptr) physics::throwDetachedFrom(link.node(), call);
    return *fields;
}

void setLinkField(const LinkHandle& link, const char* call, double LinkFields::*field, double value) {
    LinkFields fields = fieldsOf(link, call);
    if (std::exchange(fields.*field, value) == value) return;
    checkLinkNumbers(fields);
    if (!Simulation::toChange(resolve(link.node(), call)).links.change(LinkAccess::serial(link), fields)) {
        checkFor(fields).fail(message("length ", fields.length, contradiction));
    }
}

} // namespace

Attached<Spring> Attacher<Spring>::attach(Node node, const Spring& spring) {
    return attachLink<Spring>({LinkFields::Kind::Spring, {node, spring.to}, 0, spring.stiffness, spring.damping},
                              spring.length, spring.visible);
}

Attached<Rod> Attacher<Rod>::attach(Node node, const Rod& rod) {
    return attachLink<Rod>({LinkFields::Kind::Rod, {node, rod.to}}, rod.length, rod.visible);
}

Attached<Rope> Attacher<Rope>::attach(Node node, const Rope& rope) {
    return attachLink<Rope>({LinkFields::Kind::Rope, {node, rope.to}}, rope.length, rope.visible);
}

std::optional<Attached<Spring>> Attacher<Spring>::find(Node node) {
    return findLink<Spring>(node, LinkFields::Kind::Spring);
}
std::optional<Attached<Rod>> Attacher<Rod>::find(Node node) { return findLink<Rod>(node, LinkFields::Kind::Rod); }
std::optional<Attached<Rope>> Attacher<Rope>::find(Node node) { return findLink<Rope>(node, LinkFields::Kind::Rope); }

double LinkHandle::length() const { return fieldsOf(*this, "length").length; }
Node LinkHandle::to() const { return fieldsOf(*this, "to").ends[1]; }
double Attached<Spring>::stiffness() const { return fieldsOf(*this, "stiffness").stiffness; }
double Attached<Spring>::damping() const { return fieldsOf(*this, "damping").damping; }

void LinkHandle::setLength(double length) const { setLinkField(*this, "setLength", &LinkFields::length, length); }

void Attached<Spring>::setStiffness(double stiffness) const {
    setLinkField(*this, "setStiffness", &LinkFields::stiffness, stiffness);
}

void Attached<Spring>::setDamping(double damping) const {
    setLinkField(*this, "setDamping", &LinkFields::damping, damping);
}

bool LinkHandle::alive() const {
    return owner.alive() && NodeAccess::stateOfLive(owner).system<Simulation>().links.find(serial) != nullptr;
}

void LinkHandle::detach() const {
    if (alive()) Simulation::toChange(resolve(owner, "detach")).links.remove(serial);
}

} // namespace deuce
