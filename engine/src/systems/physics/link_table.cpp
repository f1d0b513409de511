#include "systems/physics/link_table.hpp"

#include "systems/physics/simulation.hpp"

namespace deuce::detail::physics {

const LinkFields* LinkTable::find(std::uint64_t serial) const {
    const auto found = entries.find(serial);
    if (found == entries.end()) return nullptr;
    const LinkFields& fields = found->second.fields;
    return fields.ends[0].alive() && fields.ends[1].alive() ? &fields : nullptr;
}

std::vector<std::uint64_t> LinkTable::serialsOn(Index node) const {
    const auto found = serialsOfNode.find(node);
    return found != serialsOfNode.end() ? found->second : std::vector<std::uint64_t>();
}

std::uint64_t LinkTable::firstOn(const Node& node, LinkFields::Kind kind) const {
    for (const std::uint64_t serial : serialsOn(NodeAccess::index(node))) {
        const LinkFields* fields = find(serial);
        if (fields != nullptr && fields->kind == kind && fields->ends[0] == node) return serial;
    }
    return 0;
}

std::unique_ptr<Link> LinkTable::makeLink(const Entry& entry) {
    const LinkFields& fields = entry.fields;
    std::unique_ptr<Link> link;
    switch (fields.kind) {
    case LinkFields::Kind::Spring: link = makeSpring(fields.length, fields.stiffness, fields.damping); break;
    case LinkFields::Kind::Rod: link = makeRod(fields.length); break;
    case LinkFields::Kind::Rope: link = makeRope(fields.length); break;
    }
    link->first = entry.balls[0];
    link->second = entry.balls[1];
    return link;
}

void LinkTable::findEnds(Entry& entry) {
    for (std::size_t end = 0; end < 2; ++end) {
        const NodeRef node(scene, NodeAccess::index(entry.fields.ends[end]));
        entry.balls[end] = simulation.ballOn(node.index);
        if (entry.balls[end] != noId) continue;
        entry.balls[end] = simulation.world.addAnchor(simulation.worldTransformOf(node).origin);
        entry.anchors[end] = simulation.kinematics.addHeld(node.index, entry.balls[end]);
    }
}

void LinkTable::releaseEnds(Entry& entry) {
    if (entry.link != noId) simulation.world.removeLink(std::exchange(entry.link, noId));
    for (std::size_t end = 0; end < 2; ++end) {
        if (entry.anchors[end] == noId) continue;
        simulation.kinematics.remove(std::exchange(entry.anchors[end], noId));
        simulation.world.removeBall(entry.balls[end]);
    }
}

/// Adds the entry's link to the world if the others allow it.
bool LinkTable::tryLink(Entry& entry) {
    std::unique_ptr<Link> link = makeLink(entry);
    if (!simulation.world.canAdd(*link)) {
        simulation.kinematics.placeHeld();
        if (!simulation.world.canAdd(*link)) return false;
    }
    entry.link = simulation.world.addLink(std::move(link));
    return true;
}

bool LinkTable::add(std::uint64_t serial, const LinkFields& fields, bool visible) {
    Entry entry{fields};
    findEnds(entry);
    if (!tryLink(entry)) {
        releaseEnds(entry);
        return false;
    }
    if (visible) {
        const Body& body = simulation.world.body(entry.balls[0]);
        const Body& other = simulation.world.body(entry.balls[1]);
        entry.shape =
            LinkShape(scene, fields, entry.anchors[1] != noId ? body.radius : std::min(body.radius, other.radius));
    }
    for (const Node& end : fields.ends) {
        serialsOfNode[NodeAccess::index(end)].push_back(serial);
        changes.watch(NodeAccess::index(end));
    }
    entries.emplace(serial, entry);
    return true;
}

bool LinkTable::change(std::uint64_t serial, const LinkFields& fields) {
    Entry& entry = entries.at(serial);
    const LinkFields old = std::exchange(entry.fields, fields);
    simulation.world.removeLink(entry.link);
    if (tryLink(entry)) return true;
    entry.fields = old;
    entry.link = simulation.world.addLink(makeLink(entry));
    return false;
}

void LinkTable::remove(std::uint64_t serial) {
    Entry& entry = entries.at(serial);
    releaseEnds(entry);
    entry.shape.remove();
    for (const Node& end : entry.fields.ends) {
        const Index node = NodeAccess::index(end);
        std::erase(serialsOfNode[node], serial);
        if (!serialsOfNode[node].empty()) continue;
        serialsOfNode.erase(node);
        changes.unwatch(node);
    }
    entries.erase(serial);
}

void LinkTable::disconnect(Index node) {
    for (const std::uint64_t serial : serialsOn(node)) releaseEnds(entries.at(serial));
}

void LinkTable::connect(Index node) {
    for (const std::uint64_t serial : serialsOn(node)) {
        Entry& entry = entries.at(serial);
        if (entry.link != noId || find(serial) == nullptr) continue;
        findEnds(entry);
        entry.link = simulation.world.addLink(makeLink(entry));
    }
}

void LinkTable::applyEdits() {
    changes.drain([&](Index node) {
        for (const std::uint64_t serial : serialsOn(node)) {
            if (find(serial) == nullptr) remove(serial);
        }
    });
}

void LinkTable::poseShapes() const {
    for (const auto& entry : entries) entry.second.shape.pose(entry.second.fields, simulation.world.medium().gravity);
}

void LinkTable::warnOfStrain(Index node) {
    if (std::exchange(warned, true)) return;
    warn(message("the rods and ropes of ", pathOf(NodeAccess::handle(scene, node)),
                 " cannot all have their length where their anchors now are, so they stretch"));
}

} // namespace deuce::detail::physics
