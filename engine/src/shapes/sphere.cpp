#include "shapes/shape_parts.hpp"

#include <deuce/shapes/sphere.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

Geometry sphereGeometry(Form form, int across, int down) {
    Geometry geometry{.form = form, .convex = true};
    addGrid(geometry, across, down, [](double u, double v) {
        const glm::dvec2 around = aroundCircle(u);
        const glm::dvec2 fromTop = aroundCircle(v / 2);
        const glm::vec3 point(fromTop.y * around.x, fromTop.x, fromTop.y * around.y);
        return Vertex{point, point};
    });
    return geometry;
}

} // namespace

Node Sphere::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, kind, name);
    const float radius = check.length("radius", options.radius);
    int across = options.segmentsW;
    int down = options.segmentsH;
    if (across != 0) check.range("segmentsW", across, 3, mostSegments);
    if (down != 0) check.range("segmentsH", down, 2, mostSegments);

    const Form form = across == 0 && down == 0 ? Form::Ball : Form::Triangles;
    if (across == 0) across = down == 0 ? 48 : 2 * down;
    if (down == 0) down = std::max(2, across / 2);
    const Recipe recipe{kind, {static_cast<double>(form), static_cast<double>(across), static_cast<double>(down)}};
    const auto geometry = geometryFor(recipe, [=] { return sphereGeometry(form, across, down); });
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
