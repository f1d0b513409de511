#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/sphere.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

Geometry sphereGeometry(GeometryType type, int across, int down) {
    Geometry geometry{.type = type, .convex = true, .volume = Volume::Ellipsoid};
    addGrid(geometry, across, down, [](double u, double v) {
        const glm::dvec2 around = unitCircle(u);
        const glm::dvec2 fromTop = unitCircle(v / 2);
        const glm::vec3 point(fromTop.y * around.x, fromTop.x, fromTop.y * around.y);
        return Vertex{point, point};
    });
    return geometry;
}

} // namespace

Node Sphere::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const float radius = check.length("radius", options.radius);
    int across = options.segmentsW;
    int down = options.segmentsH;
    if (across != 0) check.range("segmentsW", across, 3, maxSegments);
    if (down != 0) check.range("segmentsH", down, 2, maxSegments);

    const GeometryType type = across == 0 && down == 0 ? GeometryType::Sphere : GeometryType::Triangles;
    if (across == 0) across = down == 0 ? 48 : 2 * down;
    if (down == 0) down = std::max(2, across / 2);
    const GeometryKey key{nodeType.name,
                          {static_cast<double>(type), static_cast<double>(across), static_cast<double>(down)}};
    const auto geometry = cachedGeometry(key, [=] { return sphereGeometry(type, across, down); });
    return addShape(check, geometry, glm::vec3(radius), options.material);
}

float Sphere::radius() const {
    const NodeRef sphere = resolve(*this, "radius");
    return sphere.block.size[sphere.slot].x;
}

void Sphere::setRadius(double radius) const {
    const NodeRef sphere = resolve(*this, "setRadius");
    sphere.store().setSize(sphere.index, glm::vec3(Check(*this, "setRadius").length("radius", radius)));
}

} // namespace deuce
