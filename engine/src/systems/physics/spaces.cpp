#include "systems/physics/spaces.hpp"

#include "resources/geometry.hpp"

#include <glm/gtc/quaternion.hpp>

#include <deuce/shapes/cylinder.hpp>
#include <deuce/shapes/plane3d.hpp>
#include <deuce/shapes/sphere.hpp>

namespace deuce::detail::physics {
namespace {

/// Lengths and angles that differ by a smaller share are taken to be the same.
constexpr double distortionTolerance = 1e-4;

Vec stretchOf(const glm::dmat3& linear) { return {length(linear[0]), length(linear[1]), length(linear[2])}; }

/// A plane has no extent along its normal, so what its space does to that axis is of no account.
glm::dmat3 spanOf(const NodeRef& shape, const Space& space) {
    glm::dmat3 span = space.linear;
    if (!shape.isExactly<Plane3D>()) return span;
    for (int axis = 0; axis < 3; ++axis) {
        if (shape.batchKey().geometry->halfExtent[axis] == 0) span[axis] = Vec(0);
    }
    return span;
}

} // namespace

Space::Space(const Pose& pose) : linear(glm::mat3_cast(normalize(glm::dquat(pose.rotation)))), origin(pose.position) {
    for (int axis = 0; axis < 3; ++axis) linear[axis] *= pose.scale[axis];
}

Space Space::operator*(const Space& inner) const {
    Space both;
    both.linear = linear * inner.linear;
    both.origin = apply(inner.origin);
    return both;
}

Space spaceOf(const NodeRef& node) {
    Space space;
    for (Index at = node.index; at != none; at = node.store().parentOf(at))
        space = Space(node.store().pose(at)) * space;
    return space;
}

Id ParentSpaces::placeFor(const NodeRef& node) {
    const Node parent = NodeAccess::handle(node.state, node.store().parentOf(node.index));
    const auto [found, added] = places.try_emplace(NodeAccess::index(parent), static_cast<Id>(spaces.size()));
    if (added) spaces.emplace_back();
    ParentSpace& space = spaces[found->second];
    if (space.node != parent) {
        space.node = parent;
        measure(space, node.store());
    }
    return found->second;
}

void ParentSpaces::measure(ParentSpace& space, const NodeStore& store) {
    space.now = space.before = {};
    for (Index above = NodeAccess::index(space.node); above != none; above = store.parentOf(above)) {
        space.now = Space(store.pose(above)) * space.now;
        space.before = Space(store.previousPose(above)) * space.before;
    }
    space.plain = space.now == Space{};
    space.inverse = std::isnormal(determinant(space.now.linear)) ? inverse(space.now.linear) : glm::dmat3(0);
    anyMoves = anyMoves || space.now != space.before;
}

bool ParentSpaces::refresh(const NodeStore& store) {
    if (std::exchange(epoch, store.epoch) == store.epoch) return false;
    bool anyChanged = anyMoves = false;
    for (ParentSpace& space : spaces) {
        space.changed = space.jumped = false;
        if (!space.node.alive()) continue;
        const Space known = space.now;
        const Space knownBefore = space.before;
        measure(space, store);
        space.changed = space.now != known;
        const bool moved = space.now != space.before && (space.before == known || space.before == knownBefore);
        space.jumped = space.changed && !moved;
        anyChanged = anyChanged || space.changed;
    }
    return anyChanged;
}

double radiusOf(const NodeRef& sphere, const Space& space) {
    return sphere.block.size[sphere.slot].x * largest(stretchOf(space.linear));
}

Obstacle obstacleOf(const NodeRef& shape, const Space& space) {
    const glm::dmat3 span = spanOf(shape, space);
    const Vec stretch = stretchOf(span);
    Obstacle obstacle{.cylinder = shape.isExactly<Cylinder>(), .centre = space.origin};

    // The shortest axis follows from the other two, as it may have no length, and a mirror may have reversed it.
    int last = 0;
    for (int axis = 1; axis < 3; ++axis)
        last = stretch[axis] < stretch[last] - distortionTolerance * stretch[last] ? axis : last;
    const Vec first = unit(span[(last + 1) % 3]);
    const Vec second = unit(tangential(span[(last + 2) % 3], first));
    obstacle.solid = first != Vec(0) && second != Vec(0);
    if (!obstacle.solid) return obstacle;
    obstacle.axes[(last + 1) % 3] = first;
    obstacle.axes[(last + 2) % 3] = second;
    obstacle.axes[last] = cross(first, second);

    const Vec size = stretch * Vec(shape.block.size[shape.slot]);
    if (shape.isExactly<Sphere>()) {
        obstacle.rounding = largest(size);
    } else if (obstacle.cylinder) {
        obstacle.half = {std::max(size.x, size.z), size.y / 2, std::max(size.x, size.z)};
    } else {
        obstacle.half = size / 2.0;
    }
    return obstacle;
}

const char* distortionOf(const NodeRef& shape, const Space& space) {
    const glm::dmat3 span = spanOf(shape, space);
    const Vec stretch = stretchOf(span);
    const auto differ = [](double one, double other) { return std::abs(one - other) > distortionTolerance * one; };
    if (shape.isExactly<Sphere>() && (differ(stretch.x, stretch.y) || differ(stretch.x, stretch.z))) {
        return "its scale in world space must be the same along every axis";
    }
    if (shape.isExactly<Cylinder>() && differ(stretch.x, stretch.z)) {
        return "its scale in world space must be the same along x and z";
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(dot(unit(span[axis]), unit(span[(axis + 1) % 3]))) > distortionTolerance) {
            return "an uneven scale above it must not skew it";
        }
    }
    return nullptr;
}

void sweepFrom(Obstacle& obstacle, const Obstacle& from, double dt) {
    if (!obstacle.solid || !from.solid) return;
    obstacle.velocity = (obstacle.centre - from.centre) / dt;
    obstacle.centre = from.centre;
    glm::dquat turn = glm::quat_cast(obstacle.axes * transpose(from.axes));
    if (turn.w < 0) turn = -turn;
    const Vec axis(turn.x, turn.y, turn.z);
    if (length(axis) < 1e-14) return;
    obstacle.spin = 2 * std::atan2(length(axis), turn.w) / dt * unit(axis);
    obstacle.axes = from.axes;
}

} // namespace deuce::detail::physics
