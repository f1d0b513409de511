#include "scene/extents.hpp"

#include "scene/deformation.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace deuce {

using namespace detail;

namespace {

template <class Visit>
void forEachShapeBelow(NodeRef top, Visit visit) {
    for (Index node = top.index; node != none; node = top.store().nextBelow(top.index, node)) {
        if (top.store().block(node).batchKey[NodeStore::slot(node)] != none) visit(NodeRef(top.state, node));
    }
}

void includeShape(Extents& extents, NodeRef shape, const glm::dmat3& directions) {
    const Geometry& geometry = *shape.batchKey().geometry;
    const Affine world = shape.store().world(shape.index);
    glm::dmat3 stretch(world.linear);
    for (int axis = 0; axis < 3; ++axis) stretch[axis] *= shape.block.size[shape.slot][axis];
    // Each column is one of the directions, as the geometry's own space sees it.
    const glm::dmat3 local = glm::transpose(stretch) * directions;
    const glm::dvec3 origin = glm::dvec3(world.origin) * directions;
    const auto lengths = [](const glm::dmat3& columns) {
        return glm::dvec3(glm::length(columns[0]), glm::length(columns[1]), glm::length(columns[2]));
    };
    if (geometry.type == GeometryType::Sphere) return extents.include(origin, lengths(local));
    if (geometry.type == GeometryType::Billboard) {
        const glm::dvec3 corner = lengths(stretch) * glm::dvec3(glm::abs(geometry.centre) + geometry.halfExtent);
        return extents.include(origin, lengths(directions) * glm::length(corner));
    }
    const auto include = [&](const std::vector<Vertex>& vertices) {
        for (const Vertex& vertex : vertices) extents.include(origin + glm::dvec3(vertex.position) * local, {});
    };
    if (const Deformation* deformed = shape.store().deformation(shape.block, shape.slot)) {
        return include(deformed->vertices(shape));
    }
    // Most shapes of a large scene lie inside what was found before them, and their box is enough to show it.
    const glm::dvec3 centre = origin + glm::dvec3(geometry.centre) * local;
    const glm::dvec3 halfSize =
        glm::dvec3(geometry.halfExtent) * glm::dmat3(glm::abs(local[0]), glm::abs(local[1]), glm::abs(local[2]));
    if (glm::min(extents.min, centre - halfSize) == extents.min &&
        glm::max(extents.max, centre + halfSize) == extents.max) {
        return;
    }
    include(geometry.vertices);
}

} // namespace

Extents detail::extentsOf(NodeRef top, const glm::dmat3& directions) {
    Extents extents;
    forEachShapeBelow(top, [&](NodeRef shape) { includeShape(extents, shape, directions); });
    if (extents.min.x > extents.max.x)
        extents.include(glm::dvec3(top.store().world(top.index).origin) * directions, {});
    return extents;
}

Bounds Node::worldBounds() const {
    const Extents extents = extentsOf(resolve(*this, "worldBounds"), glm::dmat3(1));
    return {extents.min, extents.max};
}

std::size_t Node::triangleCount() const {
    std::size_t count = 0;
    forEachShapeBelow(resolve(*this, "triangleCount"), [&](NodeRef shape) {
        const Geometry& geometry = *shape.batchKey().geometry;
        if (geometry.type != GeometryType::Polyline) count += geometry.indices.size() / 3;
    });
    return count;
}

} // namespace deuce
