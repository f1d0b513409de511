#include "systems/physics/transform_cache.hpp"

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail::physics {

Transform::Transform(const Pose& pose)
    : linear(glm::mat3_cast(normalize(glm::dquat(pose.rotation)))), origin(pose.position) {
    for (int axis = 0; axis < 3; ++axis) linear[axis] *= pose.scale[axis];
}

Transform Transform::operator*(const Transform& inner) const {
    Transform both;
    both.linear = linear * inner.linear;
    both.origin = apply(inner.origin);
    return both;
}

TransformCache::TransformCache(SceneState& scene) : scene(scene), changes(scene.store) {
    entries[entries.take()].valid = true; // Entry 0 is world space itself.
}

Id TransformCache::entryFor(Index node) {
    if (node == none) return 0;
    if (node >= entryOfNode.size()) entryOfNode.resize(node + 1, noId);
    if (entryOfNode[node] == noId) {
        const Id id = entryOfNode[node] = entries.take();
        entries[id] = {.node = NodeAccess::handle(scene, node), .world = {}, .local = {}, .localBefore = {}};
        changes.watch(node);
    }
    return entryOfNode[node];
}

Id TransformCache::track(Index node) {
    applyEdits();
    const Id id = entryFor(node);
    if (!entries[id].valid) update(id);
    return id;
}

void TransformCache::update(Id id) {
    for (Id at = id; !entries[at].valid; at = entries[at].parent) {
        const Id parent = entryFor(scene.store.parentOf(NodeAccess::index(entries[at].node)));
        entries[at].parent = parent;
        stack.push_back(at);
    }
    for (; !stack.empty(); stack.pop_back()) compute(stack.back());
}

/// The entry's parent must be valid.
void TransformCache::compute(Id id) {
    ++updateCount;
    Entry& entry = entries[id];
    Entry& parent = entries[entry.parent];
    const Index node = NodeAccess::index(entry.node);
    entry.local = Transform(scene.store.pose(node));
    entry.localBefore = Transform(scene.store.previousPose(node));

    WorldTransform& world = entry.world;
    const Transform known = std::exchange(world.now, parent.world.now * entry.local);
    const Transform knownBefore = std::exchange(world.before, parent.world.before * entry.localBefore);
    const bool inMotion = world.now != world.before;
    if (inMotion) moving.push_back(id);
    if (world.now != known) {
        ++world.version;
        if (!inMotion || (world.before != known && world.before != knownBefore)) ++world.jumps;
        world.identity = world.now == Transform{};
        world.inverse = std::isnormal(determinant(world.now.linear)) ? inverse(world.now.linear) : glm::dmat3(0);
    }
    if (!entry.pending) entry.drainedVersion = world.version; // It is new, so no one has seen an earlier value.

    entry.valid = true;
    entry.previousValid = noId;
    entry.nextValid = std::exchange(parent.firstValidChild, id);
    if (entry.nextValid != noId) entries[entry.nextValid].previousValid = id;
}

void TransformCache::invalidate(Id id) {
    const Entry& top = entries[id];
    if (!top.valid) return;
    const bool isFirst = top.previousValid == noId;
    (isFirst ? entries[top.parent].firstValidChild : entries[top.previousValid].nextValid) = top.nextValid;
    if (top.nextValid != noId) entries[top.nextValid].previousValid = top.previousValid;

    // Each entry visited here was made valid by an earlier read, so this costs no more than those reads did.
    for (stack.push_back(id); !stack.empty();) {
        const Id at = stack.back();
        stack.pop_back();
        Entry& stale = entries[at];
        stale.valid = false;
        if (!std::exchange(stale.pending, true)) pending.push_back(at);
        for (Id child = std::exchange(stale.firstValidChild, noId); child != noId; child = entries[child].nextValid) {
            stack.push_back(child);
        }
    }
}

void TransformCache::applyEdits() {
    const NodeStore& store = scene.store;
    changes.drain([&](Index node) {
        const Id id = entryOfNode[node];
        const Entry& entry = entries[id];
        if (!entry.node.alive()) {
            invalidate(id);
            entryOfNode[node] = noId;
            entries.release(id);
        } else if (entry.valid && (entries[entry.parent].node != NodeAccess::handle(scene, store.parentOf(node)) ||
                                   entry.local != Transform(store.pose(node)) ||
                                   entry.localBefore != Transform(store.previousPose(node)))) {
            invalidate(id);
        }
    });
}

void TransformCache::invalidateNode(Index node) {
    if (node < entryOfNode.size() && entryOfNode[node] != noId) invalidate(entryOfNode[node]);
}

void TransformCache::expireMotion() {
    for (const Id id : moving) invalidate(id);
    moving.clear();
}

} // namespace deuce::detail::physics
