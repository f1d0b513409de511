#include "systems/physics/trigger_table.hpp"

#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

std::uint64_t TriggerTable::serialOn(const Node& node) const {
    const auto found = entries.find(NodeAccess::index(node));
    return found != entries.end() && found->second.node == node ? found->second.serial : 0;
}

TriggerTable::Entry* TriggerTable::find(const Node& node, std::uint64_t serial) {
    return serial != 0 && node.alive() && serialOn(node) == serial ? &entries.at(NodeAccess::index(node)) : nullptr;
}

void TriggerTable::attach(const Node& node, std::uint64_t serial) {
    const Index index = NodeAccess::index(node);
    const auto old = entries.find(index);
    // The old handlers die last, as a destructor may call back.
    const auto released = old != entries.end() ? old->second.handlers : Entry{}.handlers;
    detach(index);
    const Id trigger = simulation.world.triggers.add();
    nodes.resize(std::max<std::size_t>(nodes.size(), trigger + 1));
    nodes[trigger] = node;
    entries[index] = {node, serial, trigger, simulation.kinematics.addTrigger(index, trigger)};
    changes.watch(index);
    simulation.colliders.roleChanged(index);
}

void TriggerTable::detach(Index node) {
    const auto found = entries.find(node);
    if (found == entries.end()) return;
    const Entry entry = std::move(found.value());
    entries.erase(found);
    changes.unwatch(node);
    simulation.kinematics.remove(entry.kinematic);
    simulation.world.triggers.remove(entry.trigger);
    if (entry.node.alive()) simulation.colliders.roleChanged(node);
}

void TriggerTable::applyEdits() {
    changes.drain([&](Index node) {
        const auto found = entries.find(node);
        if (found != entries.end() && !found->second.node.alive()) detach(node);
    });
}

} // namespace deuce::detail::physics
