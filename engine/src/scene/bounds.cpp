#include "scene/node_access.hpp"
#include "scene/view.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>

namespace deuce {

using namespace detail;

namespace {

/// The least and greatest of three measures, each a dot product with a direction.
struct Extents {
    glm::dvec3 least{std::numeric_limits<double>::infinity()};
    glm::dvec3 most{-std::numeric_limits<double>::infinity()};

    void include(glm::dvec3 centre, glm::dvec3 reach) {
        least = glm::min(least, centre - reach);
        most = glm::max(most, centre + reach);
    }
};

template <class Visit>
void forEachShapeBelow(NodeRef top, Visit visit) {
    for (Index node = top.index; node != none; node = top.store().nextBelow(top.index, node)) {
        if (top.store().kind(node) > NodeKind::AnyShape) visit(NodeRef(top.state, node));
    }
}

void includeShape(Extents& extents, NodeRef shape, const glm::dmat3& directions) {
    const Geometry& geometry = *shape.look().geometry;
    const Affine world = shape.store().world(shape.index);
    glm::dmat3 stretch(world.linear);
    for (int axis = 0; axis < 3; ++axis) stretch[axis] *= shape.block.size[shape.slot][axis];
    // Each column is one of the directions, as the geometry's own space sees it.
    const glm::dmat3 local = glm::transpose(stretch) * directions;
    const glm::dvec3 origin = glm::dvec3(world.origin) * directions;
    const auto lengths = [](const glm::dmat3& columns) {
        return glm::dvec3(glm::length(columns[0]), glm::length(columns[1]), glm::length(columns[2]));
    };
    if (geometry.form == Form::Ball) return extents.include(origin, lengths(local));
    if (geometry.form == Form::Billboard) {
        const glm::dvec3 corner = lengths(stretch) * glm::dvec3(glm::abs(geometry.centre) + geometry.halfExtent);
        return extents.include(origin, lengths(directions) * glm::length(corner));
    }
    // Most shapes of a large scene lie inside what was found before them, and their box is enough to show it.
    const glm::dvec3 centre = origin + glm::dvec3(geometry.centre) * local;
    const glm::dvec3 reach =
        glm::dvec3(geometry.halfExtent) * glm::dmat3(glm::abs(local[0]), glm::abs(local[1]), glm::abs(local[2]));
    if (glm::min(extents.least, centre - reach) == extents.least &&
        glm::max(extents.most, centre + reach) == extents.most) {
        return;
    }
    for (const Vertex& vertex : geometry.vertices) extents.include(origin + glm::dvec3(vertex.position) * local, {});
}

/// Along each column of `directions`, from the world's origin.
Extents extentsOf(NodeRef top, const glm::dmat3& directions) {
    Extents extents;
    forEachShapeBelow(top, [&](NodeRef shape) { includeShape(extents, shape, directions); });
    if (extents.least.x > extents.most.x)
        extents.include(glm::dvec3(top.store().world(top.index).origin) * directions, {});
    return extents;
}

/// How far behind `centre` an eye must be for `top` to lie within `slope` of its axis, to either `side`.
double distanceToFit(NodeRef top, glm::dvec3 centre, glm::dvec3 ahead, glm::dvec3 side, double slope) {
    const glm::dmat3 edges(side / slope - ahead, -side / slope - ahead, glm::dvec3(0));
    const glm::dvec3 needed = extentsOf(top, edges).most - centre * edges;
    return std::max(needed.x, needed.y);
}

} // namespace

Bounds Node::worldBounds() const {
    const Extents extents = extentsOf(resolve(*this, "worldBounds"), glm::dmat3(1));
    return {extents.least, extents.most};
}

std::size_t Node::triangleCount() const {
    std::size_t count = 0;
    forEachShapeBelow(resolve(*this, "triangleCount"),
                      [&](NodeRef shape) { count += shape.look().geometry->indices.size() / 3; });
    return count;
}

void Camera3D::frame(Node node, Size size) const {
    constexpr double share = 0.9; // Of the view, which leaves a margin.
    const NodeRef camera = resolve(*this, "frame");
    const NodeRef top = resolve(node, "frame");
    const Check check(*this, "frame");
    check.size("the size", size);
    if (&top.state != &camera.state) check.fail(pathOf(node) + " belongs to another scene");

    const View view = viewOf(*this, size);
    const glm::dmat3 axes(view.axes);
    const Bounds bounds = node.worldBounds();
    const glm::dvec3 centre = (glm::dvec3(bounds.min) + glm::dvec3(bounds.max)) / 2.0;
    const Extents seen = extentsOf(top, axes);
    const glm::dvec3 reach = glm::max(seen.most - centre * axes, centre * axes - seen.least);
    const double clearance = glm::length(reach) > 0 ? (1 - share) * glm::length(reach) : 1;
    double distance = (centre * axes - seen.least).z + view.nearPlane + clearance;

    Options fitted = lens();
    if (view.orthographic) {
        const double height = 2 * std::max(reach.y, reach.x * size.height / size.width) / share;
        if (height > 0) fitted.orthographicHeight = height;
        distance += glm::length(reach); // Room to circle it.
    } else {
        const glm::dvec2 slopes = glm::dvec2(size.width, size.height) * (share / 2 / view.focalLength);
        for (const int axis : {0, 1}) {
            distance = std::max(distance, distanceToFit(top, centre, axes[2], axes[axis], slopes[axis]));
        }
    }
    if (fitted.farPlane > 0) fitted.farPlane = std::max(fitted.farPlane, distance + reach.z + clearance);

    const Affine above = camera.store().worldBranch(camera.block.parent[camera.slot]).world;
    const glm::dvec3 position =
        glm::inverse(glm::dmat3(above.linear)) * (centre - distance * axes[2] - glm::dvec3(above.origin));
    if (!Check::isFinite(position)) check.fail(pathOf(node) + " is too large, or the camera's parent has a scale of 0");
    setLens(fitted);
    setPosition(position);
}

} // namespace deuce
