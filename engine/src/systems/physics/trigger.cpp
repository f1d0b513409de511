#include "systems/physics/simulation.hpp"

namespace deuce {

using namespace detail;
using physics::Simulation;

namespace {

physics::TriggerTable::Entry& resolveTrigger(const Node& node, std::uint64_t serial, const char* call) {
    auto* entry = Simulation::toRead(resolve(node, call)).triggers.find(node, serial);
    if (entry == nullptr) physics::throwDetachedFrom(node, call);
    return *entry;
}

void listenTo(const Node& node, std::uint64_t serial, bool enters, physics::TriggerTable::Handler handler) {
    const char* call = enters ? "onEnter" : "onExit";
    auto& handlers = resolveTrigger(node, serial, call).handlers[enters ? 1 : 0];
    if (!handler) Check(node, call).fail("the handler is empty");
    handlers.push_back(std::make_shared<physics::TriggerTable::Handler>(std::move(handler)));
}

} // namespace

Attached<Trigger> Attacher<Trigger>::attach(Node node, const Trigger& /*trigger*/) {
    const NodeRef shape = resolve(node, "attach");
    const Check check(node, "Trigger");
    if (!physics::isSolidShape(shape))
        check.fail(message("the node must be a solid shape, not this ", nameOf(shape.type())));
    if (!physics::hasArea(shape))
        check.fail("positions must make at least one triangle with an area; all are degenerate");
    Simulation& simulation = Simulation::toChange(shape);
    if (simulation.isBall(shape.index))
        check.fail("the node has a Bounce; give the ball a child shape with the Trigger");

    Attached<Trigger> attached;
    attached.owner = node;
    attached.serial = simulation.newSerial();
    simulation.triggers.attach(node, attached.serial);
    return attached;
}

std::optional<Attached<Trigger>> Attacher<Trigger>::find(Node node) {
    Attached<Trigger> attached;
    attached.owner = node;
    attached.serial = Simulation::toRead(resolve(node, "behaviour")).triggers.serialOn(node);
    return attached.serial != 0 ? std::optional(attached) : std::nullopt;
}

int Attached<Trigger>::count() const {
    const auto& entry = resolveTrigger(owner, serial, "count");
    const physics::World& world = NodeAccess::stateOfLive(owner).system<Simulation>().world;
    return std::max(static_cast<int>(world.triggers.count(entry.trigger)) - entry.unreported, 0);
}

void Attached<Trigger>::onEnter(std::function<void(const Trigger::Crossing&)> handler) const {
    listenTo(owner, serial, true, std::move(handler));
}

void Attached<Trigger>::onExit(std::function<void(const Trigger::Crossing&)> handler) const {
    listenTo(owner, serial, false, std::move(handler));
}

bool Attached<Trigger>::alive() const {
    return owner.alive() && NodeAccess::stateOfLive(owner).system<Simulation>().triggers.serialOn(owner) == serial;
}

void Attached<Trigger>::detach() const {
    if (alive()) Simulation::toChange(resolve(owner, "detach")).triggers.detach(NodeAccess::index(owner));
}

} // namespace deuce
