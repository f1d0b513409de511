#include "systems/shapes/line3d.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/line3d.hpp>

namespace deuce {

using namespace detail;

namespace {

SharedGeometry checkedPolyline(const Check& check, const std::vector<glm::vec3>& points, float width) {
    for (const glm::vec3 point : points) check.finite("each point", point);
    return internGeometry(polylineThrough(points, width));
}

} // namespace

float detail::lineWidthOf(const Check& check, double width) {
    check.positive("width", width);
    check.range("width", width, 0, 100);
    return static_cast<float>(width);
}

Geometry detail::polylineThrough(const std::vector<glm::vec3>& points, float width) {
    Geometry line{.type = GeometryType::Polyline, .lineWidth = width};
    line.vertices.reserve(points.size());
    const float last = std::max(1.0F, static_cast<float>(points.size()) - 1);
    for (const glm::vec3 point : points) {
        line.vertices.push_back({point, {0, 0, -1}, {static_cast<float>(line.vertices.size()) / last, 0}});
    }
    return line;
}

Node Line3D::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const SharedGeometry geometry = checkedPolyline(check, options.points, lineWidthOf(check, options.width));
    return addShape(check, geometry, glm::vec3(1), options.material);
}

std::vector<glm::vec3> Line3D::points() const {
    std::vector<glm::vec3> all;
    for (const Vertex& vertex : resolve(*this, "points").batchKey().geometry->vertices) all.push_back(vertex.position);
    return all;
}

void Line3D::setPoints(const std::vector<glm::vec3>& points) const {
    const NodeRef line = resolve(*this, "setPoints");
    setGeometry(line, checkedPolyline(Check(*this, "setPoints"), points, line.batchKey().geometry->lineWidth));
}

} // namespace deuce
