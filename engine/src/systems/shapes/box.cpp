#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/box.hpp>

namespace deuce {

using namespace detail;

namespace {

Geometry cubeGeometry() {
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    Geometry cube{.convex = true, .volume = Volume::Slab};
    for (const auto& [right, top] : {std::pair{x, y}, {z, y}, {-x, y}, {-z, y}, {x, z}, {x, -z}}) {
        addRectangle(cube, glm::cross(top, right) / 2.0F, right, top);
    }
    return cube;
}

} // namespace

Node Box::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const glm::vec3 size{check.length("width", options.width), check.length("height", options.height),
                         check.length("depth", options.depth)};
    return addShape(check, cachedGeometry({nodeType.name}, cubeGeometry), size, options.material);
}

} // namespace deuce
