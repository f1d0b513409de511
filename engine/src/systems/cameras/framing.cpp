#include "scene/extents.hpp"
#include "systems/cameras/cameras.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

/// How far behind `centre` an eye must be for `top` to lie within `slope` of its axis, to either `side`.
double distanceToFit(NodeRef top, glm::dvec3 centre, glm::dvec3 ahead, glm::dvec3 side, double slope) {
    const glm::dmat3 edges(side / slope - ahead, -side / slope - ahead, glm::dvec3(0));
    const glm::dvec3 needed = extentsOf(top, edges).max - centre * edges;
    return std::max(needed.x, needed.y);
}

} // namespace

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
    const glm::dvec3 halfSize = glm::max(seen.max - centre * axes, centre * axes - seen.min);
    const double clearance = glm::length(halfSize) > 0 ? (1 - share) * glm::length(halfSize) : 1;
    double distance = (centre * axes - seen.min).z + view.nearPlane + clearance;

    Options fitted = lens();
    if (view.orthographic) {
        const double height = 2 * std::max(halfSize.y, halfSize.x * size.height / size.width) / share;
        if (height > 0) fitted.orthographicHeight = height;
        distance += glm::length(halfSize); // Room to circle it.
    } else {
        const glm::dvec2 slopes = glm::dvec2(size.width, size.height) * (share / 2 / view.focalLength);
        for (const int axis : {0, 1}) {
            distance = std::max(distance, distanceToFit(top, centre, axes[2], axes[axis], slopes[axis]));
        }
    }
    if (fitted.farPlane > 0) fitted.farPlane = std::max(fitted.farPlane, distance + halfSize.z + clearance);

    const Affine above = camera.store().parentWorld(camera.index);
    const glm::dvec3 position =
        glm::inverse(glm::dmat3(above.linear)) * (centre - distance * axes[2] - glm::dvec3(above.origin));
    if (!Check::isFinite(position)) check.fail(pathOf(node) + " is too large, or the camera's parent has a scale of 0");
    setLens(fitted);
    setPosition(position);
    if (glm::vec3* target = orbitTarget(camera)) *target = centre;
}

} // namespace deuce
