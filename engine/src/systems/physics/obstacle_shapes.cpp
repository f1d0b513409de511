#include "systems/physics/obstacle_shapes.hpp"

#include "systems/shapes/cylinder.hpp"

#include <deuce/shapes/box.hpp>
#include <deuce/shapes/cone.hpp>
#include <deuce/shapes/extrusion.hpp>
#include <deuce/shapes/geodesic_sphere.hpp>
#include <deuce/shapes/hedra.hpp>
#include <deuce/shapes/lathe.hpp>
#include <deuce/shapes/mesh.hpp>
#include <deuce/shapes/plane3d.hpp>
#include <deuce/shapes/sphere.hpp>
#include <deuce/shapes/torus.hpp>

namespace deuce::detail::physics {
namespace {

/// Lengths and angles that differ by a smaller share are taken to be the same.
constexpr double distortionTolerance = 1e-4;
/// With fewer facets round it, a shape was meant to be a polygon.
constexpr int minRoundSegments = 24;

Vec stretchOf(const glm::dmat3& linear) { return {length(linear[0]), length(linear[1]), length(linear[2])}; }

bool differ(double one, double other) { return std::abs(one - other) > distortionTolerance * one; }

/// A plane has no extent along its normal, so what its transform does to that axis does not matter.
glm::dmat3 spanOf(const NodeRef& shape, const Transform& transform) {
    glm::dmat3 span = transform.linear;
    if (!shape.isExactly<Plane3D>()) return span;
    for (int axis = 0; axis < 3; ++axis) {
        if (shape.batchKey().geometry->halfExtent[axis] == 0) span[axis] = Vec(0);
    }
    return span;
}

bool isSkewed(const glm::dmat3& span) {
    const auto skew = [&](int axis) { return std::abs(dot(unit(span[axis]), unit(span[(axis + 1) % 3]))); };
    return std::max({skew(0), skew(1), skew(2)}) > distortionTolerance;
}

/// The rotation nearest to `span`; zero if that has collapsed to a line.
glm::dmat3 axesOf(const glm::dmat3& span) {
    // The shortest axis follows from the other two, as it may have no length, and a mirror may have reversed it.
    const Vec stretch = stretchOf(span);
    int last = 0;
    for (int axis = 1; axis < 3; ++axis)
        last = stretch[axis] < stretch[last] - distortionTolerance * stretch[last] ? axis : last;
    const Vec first = unit(span[(last + 1) % 3]);
    const Vec second = unit(tangential(span[(last + 2) % 3], first));
    glm::dmat3 axes(0);
    if (first == Vec(0) || second == Vec(0)) return axes;
    axes[(last + 1) % 3] = first;
    axes[(last + 2) % 3] = second;
    axes[last] = cross(first, second);
    return axes;
}

bool isClosed(const NodeRef& shape) {
    const std::vector<glm::vec2>& profile = shape.batchKey().geometry->revolution.profile;
    if (!profile.empty()) return profile.front() == profile.back() || (profile.front().x == 0 && profile.back().x == 0);
    return !shape.isExactly<Mesh>() && !shape.isExactly<Plane3D>() && !shape.isExactly<Lathe>();
}

SurfaceKey::Kind kindOf(const NodeRef& shape, const Transform& transform, bool hollow, bool approximate) {
    using Kind = SurfaceKey::Kind;
    const bool proper = approximate || distortionOf(shape, transform) == nullptr;
    if (shape.isExactly<Sphere>()) return proper ? Kind::Round : Kind::Triangles;
    if (shape.isExactly<Plane3D>() || (shape.isExactly<Box>() && !hollow)) return proper ? Kind::Box : Kind::Triangles;
    if (isPlainCylinder(shape) && !hollow) return proper ? Kind::Cylinder : Kind::Triangles;

    const Revolution& revolution = shape.batchKey().geometry->revolution;
    const Vec stretch = stretchOf(transform.linear);
    if (revolution.segments < minRoundSegments || isSkewed(transform.linear) || differ(stretch.x, stretch.z))
        return Kind::Triangles;
    if (!revolution.profile.empty()) return Kind::Revolved;
    return differ(stretch.x, stretch.y) ? Kind::Triangles : Kind::Round;
}

template <class... Types>
bool isAnyOf(const NodeRef& node) {
    return (node.store().types.isA(node.type(), NodeAccess::typeOf<Types>()) || ...);
}

} // namespace

bool SurfaceKey::matches(const SurfaceKey& other) const {
    const bool sameSize = maxOf(stretchOf(stretch - other.stretch)) <= 1e-12 * maxOf(stretchOf(stretch));
    return kind == other.kind && geometry == other.geometry && solid == other.solid && sameSize;
}

bool isSolidShape(const NodeRef& node) {
    return isAnyOf<Box, Plane3D, Sphere, Cylinder, Cone, Torus, Lathe, Extrusion, Hedra, GeodesicSphere, Mesh>(node) &&
           node.batchKey().geometry->hasWinding();
}

bool hasArea(const NodeRef& shape) {
    const Geometry& geometry = *shape.batchKey().geometry;
    const auto corner = [&](std::size_t place) { return Vec(geometry.vertices[geometry.indices[place]].position); };
    for (std::size_t first = 0; first + 2 < geometry.indices.size(); first += 3) {
        if (cross(corner(first + 1) - corner(first), corner(first + 2) - corner(first)) != Vec(0)) return true;
    }
    return false;
}

PlacedShape placeShape(const NodeRef& shape, const Transform& transform, bool hollow, bool approximate) {
    const glm::dmat3 span = spanOf(shape, transform);
    const Frame frame{transform.origin, axesOf(span)};
    if (frame.axes == glm::dmat3(0)) return {{}, {transform.origin, glm::dmat3(1)}};
    SurfaceKey key{kindOf(shape, transform, hollow, approximate), shape.batchKey().geometry,
                   transpose(frame.axes) * span, !hollow && isClosed(shape), shape.isExactly<Lathe>()};
    for (int axis = 0; axis < 3; ++axis) key.stretch[axis] *= shape.block.size[shape.slot][axis];
    return {key, frame};
}

const char* distortionOf(const NodeRef& shape, const Transform& transform) {
    const bool cylinder = isPlainCylinder(shape);
    if (!cylinder && !shape.isExactly<Sphere>() && !shape.isExactly<Box>() && !shape.isExactly<Plane3D>())
        return nullptr;
    const glm::dmat3 span = spanOf(shape, transform);
    const Vec stretch = stretchOf(span);
    if (shape.isExactly<Sphere>() && (differ(stretch.x, stretch.y) || differ(stretch.x, stretch.z))) {
        return "its scale in world space must be the same along every axis";
    }
    if (cylinder && differ(stretch.x, stretch.z)) return "its scale in world space must be the same along x and z";
    return isSkewed(span) ? "an uneven scale above it must not skew it" : nullptr;
}

double radiusOf(const NodeRef& sphere, const Transform& transform) {
    return sphere.block.size[sphere.slot].x * maxOf(stretchOf(transform.linear));
}

} // namespace deuce::detail::physics
