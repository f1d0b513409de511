#include "systems/physics/kinematics.hpp"

#include "dynamics/rotation.hpp"

namespace deuce::detail::physics {

Id Kinematics::add(Index node, Role role, Id target) {
    const Id id = entries.take();
    entries[id] = {.node = NodeAccess::handle(scene, node),
                   .role = role,
                   .target = target,
                   .transform = transforms.track(node),
                   .stale = entries[id].stale,
                   .addedAt = ticks};
    entriesOfNode[node].push_back(id);
    changes.watch(node);
    markStale(id);
    return id;
}

Id Kinematics::addObstacle(Index node, Node owner, const Collider& fields, Id existing) {
    const Id id = existing != noId ? existing : add(node, Role::Obstacle, world.obstacles().add());
    const Id obstacle = entries[id].target;
    owners.resize(std::max<std::size_t>(owners.size(), obstacle + 1));
    owners[obstacle] = owner;
    markStale(id);
    entries[id].fields = fields;
    entries[id].direct = owner == entries[id].node;
    return id;
}

Id Kinematics::addTrigger(Index node, Id trigger) { return add(node, Role::Trigger, trigger); }

Id Kinematics::addHeld(Index node, Id ball) { return add(node, Role::Held, ball); }

void Kinematics::remove(Id id) {
    Entry& entry = entries[id];
    if (entry.role == Role::Obstacle) world.obstacles().remove(entry.target);
    const Index node = NodeAccess::index(entry.node);
    std::erase(entriesOfNode[node], id);
    if (entriesOfNode[node].empty()) {
        entriesOfNode.erase(node);
        changes.unwatch(node);
    }
    entry = {.stale = entry.stale};
    entries.release(id);
}

void Kinematics::markStale(Id id) {
    if (!std::exchange(entries[id].stale, true)) stale.push_back(id);
}

void Kinematics::nodeMoved(Index node) {
    const auto found = entriesOfNode.find(node);
    if (found == entriesOfNode.end()) return;
    for (const Id id : found->second) markStale(id);
}

void Kinematics::placeHeld() {
    for (const Id id : stale) {
        const Entry& entry = entries[id];
        if (entry.role == Role::Held && entry.node.alive())
            world.moveHeld(entry.target, transforms[entry.transform].now.origin, Vec(0));
    }
}

/// Returns whether it moves.
bool Kinematics::poseShape(Entry& entry, const Transform& before, const Transform& now, double dt) {
    const NodeRef node(scene, NodeAccess::index(entry.node));
    const bool approximate = entry.direct && entry.role == Role::Obstacle;
    if (const char* distortion = approximate && !entry.warned ? distortionOf(node, now) : nullptr) {
        entry.warned = true;
        warn(message("physics only approximates ", pathOf(entry.node), ": ", distortion));
    }
    const PlacedShape placed = placeShape(node, now, entry.fields.hollow, approximate);
    if (!placed.key.matches(entry.key)) {
        entry.key = placed.key;
        entry.surface = surfaces.get(placed.key);
    }
    Obstacle obstacle{entry.surface, entry.fields.restitution, entry.fields.friction, placed.frame.origin,
                      placed.frame.axes};
    if (before != now && entry.surface) {
        const PlacedShape from = placeShape(node, before, entry.fields.hollow, approximate);
        if (from.key.kind != SurfaceKey::Kind::None) {
            obstacle.velocity = (obstacle.centre - from.frame.origin) / dt;
            obstacle.centre = from.frame.origin;
            const Vec turn = turnOf(glm::quat_cast(obstacle.axes * transpose(from.frame.axes)));
            constexpr double rounding = 2e-14;
            if (length(turn) > rounding) {
                obstacle.spin = turn / dt;
                obstacle.axes = from.frame.axes;
            }
        }
    }
    (entry.role == Role::Obstacle ? world.obstacles() : world.triggers.shapes).set(entry.target, obstacle);
    return obstacle.moves();
}

void Kinematics::prepareTick(double dt) {
    changes.drain([&](Index node) { nodeMoved(node); });
    // One that moves stays on the list, so that it stops when nothing moves it again.
    std::erase_if(stale, [&](Id id) {
        Entry& entry = entries[id];
        entry.stale = false;
        if (!entry.node.alive()) return true;
        const Transform now = transforms[entry.transform].now;
        Transform before = transforms[entry.transform].before;
        if (std::exchange(entry.movedLateTo, std::nullopt) == before) before = entry.reached;
        entry.reached = now;
        if (entry.role == Role::Held) {
            world.moveHeld(entry.target, before.origin, (now.origin - before.origin) / dt);
            entry.stale = now.origin != before.origin;
        } else {
            entry.stale = poseShape(entry, before, now, dt);
        }
        return !entry.stale;
    });
    ++ticks;
}

void Kinematics::noteLateMoves() {
    for (const Id id : stale) {
        Entry& entry = entries[id];
        if (!entry.node.alive() || entry.addedAt == ticks) continue;
        const WorldTransform& transform = transforms[entry.transform];
        if (transform.now != entry.reached && transform.now != transform.before) entry.movedLateTo = transform.now;
    }
}

} // namespace deuce::detail::physics
