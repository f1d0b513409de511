#include "systems/physics/colliders.hpp"

#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

Colliders::Attachment Colliders::on(const Node& node) const {
    const auto found = entries.find(NodeAccess::index(node));
    return found != entries.end() && found->second.node == node ? found->second.own : Attachment{};
}

/// Null if there is none. It drops the entry of a removed node that had this index.
Colliders::Entry* Colliders::find(Index node) {
    const auto found = entries.find(node);
    if (found == entries.end()) return nullptr;
    if (found->second.node.alive()) return &found.value();
    if (found->second.obstacle != noId) simulation.kinematics.remove(found->second.obstacle);
    entries.erase(found);
    return nullptr;
}

void Colliders::set(Index node, const Attachment& attachment) {
    if (find(node) == nullptr) entries[node].node = NodeAccess::handle(scene, node);
    entries[node].own = attachment;
    update(node, true);
}

void Colliders::applyEdits() {
    changes.drain([&](Index node) {
        if (find(node) != nullptr) update(node, false);
    });
}

/// Returns whether the node's children may be affected.
bool Colliders::updateNode(Index node, Index changedOwner) {
    const NodeRef self(scene, node);
    const Entry* parent = find(scene.store.parentOf(node));
    const Index above = parent != nullptr && !simulation.isBall(node) ? parent->group : none;
    const Entry* known = find(node);
    if (known == nullptr && above == none) return false;
    Entry entry = known != nullptr ? *known : Entry{self.handle()};

    const bool attached = entry.own.serial != 0;
    const bool shape = isSolidShape(self);
    const Index group = attached && !shape ? node : above;
    Index owner = attached ? node : above;
    if (!shape || (!attached && simulation.triggers.serialOn(entry.node) != 0)) owner = none;
    if (owner != entry.owner || owner == changedOwner) {
        const Id old = std::exchange(entry.obstacle, noId);
        if (owner != none) {
            const Collider fields = owner == node ? entry.own.fields : entries.at(owner).own.fields;
            entry.obstacle = simulation.kinematics.addObstacle(node, NodeAccess::handle(scene, owner), fields, old);
        } else if (old != noId) {
            simulation.kinematics.remove(old);
        }
        entry.owner = owner;
    }
    const bool affected = std::exchange(entry.group, group) != group || (group != none && group == changedOwner);
    if (attached || group != none) {
        entries[node] = entry;
        changes.watch(node);
    } else {
        entries.erase(node);
        changes.unwatch(node);
    }
    return affected;
}

void Colliders::update(Index top, bool fieldsChanged) {
    const NodeStore& store = scene.store;
    for (stack.push_back(top); !stack.empty();) {
        const Index node = stack.back();
        stack.pop_back();
        bool descend = updateNode(node, fieldsChanged ? top : none);
        // The top one may have new children.
        if (const Entry* entry = node == top ? find(node) : nullptr) descend = descend || entry->group != none;
        for (Index child = descend ? store.firstChild(node) : none; child != none; child = store.nextSibling(child))
            stack.push_back(child);
    }
}

} // namespace deuce::detail::physics
