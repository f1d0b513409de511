#include "systems/physics/obstacle_shapes.hpp"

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
glm::dmat3 spanOf(const NodeRef& shape, const Transform& transform) {
    glm::dmat3 span = transform.linear;
    if (!shape.isExactly<Plane3D>()) return span;
    for (int axis = 0; axis < 3; ++axis) {
        if (shape.batchKey().geometry->halfExtent[axis] == 0) span[axis] = Vec(0);
    }
    return span;
}

} // namespace

double radiusOf(const NodeRef& sphere, const Transform& transform) {
    return sphere.block.size[sphere.slot].x * maxOf(stretchOf(transform.linear));
}

Obstacle obstacleOf(const NodeRef& shape, const Transform& transform) {
    const glm::dmat3 span = spanOf(shape, transform);
    const Vec stretch = stretchOf(span);
    Obstacle obstacle{.cylinder = shape.isExactly<Cylinder>(), .centre = transform.origin};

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
        obstacle.rounding = maxOf(size);
    } else if (obstacle.cylinder) {
        obstacle.half = {std::max(size.x, size.z), size.y / 2, std::max(size.x, size.z)};
    } else {
        obstacle.half = size / 2.0;
    }
    return obstacle;
}

const char* distortionOf(const NodeRef& shape, const Transform& transform) {
    const glm::dmat3 span = spanOf(shape, transform);
    const Vec stretch = stretchOf(span);
    const auto differ = [](double one, double other) { return std::abs(one - other) > distortionTolerance * one; };
    if (shape.isExactly<Sphere>() && (differ(stretch.x, stretch.y) || differ(stretch.x, stretch.z))) {
        return "its scale in world transform must be the same along every axis";
    }
    if (shape.isExactly<Cylinder>() && differ(stretch.x, stretch.z)) {
        return "its scale in world transform must be the same along x and z";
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
