#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/sprite.hpp>

namespace deuce {

using namespace detail;

Node Sprite::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const glm::vec3 size{check.length("width", options.width), check.length("height", options.height), 1};
    const auto geometry = cachedGeometry({nodeType.name}, [] {
        Geometry card{.type = GeometryType::Billboard, .convex = true};
        addRectangle(card, {}, {1, 0, 0}, {0, 1, 0});
        return card;
    });
    return addShape(check, geometry, size, options.material);
}

} // namespace deuce
