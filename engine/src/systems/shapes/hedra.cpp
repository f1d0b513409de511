#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/hedra.hpp>

#include <numeric>

namespace deuce {

using namespace detail;

namespace {

Geometry octahedronGeometry() {
    const auto onEquator = [](int quarter) {
        const glm::dvec2 point = unitCircle(quarter / 4.0) / 2.0;
        return glm::vec3(point.x, 0, point.y);
    };
    const glm::vec3 top(0, 0.5, 0);
    Geometry solid{.convex = true, .volume = Volume::Slab};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::vec3 left = onEquator(quarter);
        const glm::vec3 right = onEquator(quarter + 1);
        const glm::vec3 up = glm::normalize(left + right + top);
        const glm::vec3 down = glm::normalize(left + right - top);
        solid.vertices.insert(solid.vertices.end(), {{top, up, {0.5, 0}}, {left, up, {0, 1}}, {right, up, {1, 1}}});
        solid.vertices.insert(solid.vertices.end(),
                              {{-top, down, {0.5, 1}}, {right, down, {1, 0}}, {left, down, {0, 0}}});
    }
    solid.indices.resize(solid.vertices.size());
    std::iota(solid.indices.begin(), solid.indices.end(), 0);
    return solid;
}

} // namespace

Node Hedra::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const glm::vec3 tipToTip{check.length("width", options.width), check.length("height", options.height),
                             check.length("depth", options.depth)};
    return addShape(check, cachedGeometry({nodeType.name}, octahedronGeometry), tipToTip, options.material);
}

} // namespace deuce
