#include "systems/shapes/cylinder.hpp"

#include "systems/shapes/shape_parts.hpp"

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

void addCylinderSide(Geometry& geometry, double top, double bottom, int across, int down) {
    addGrid(geometry, across, down, [=](double u, double v) {
        const glm::dvec2 around = unitCircle(u);
        const double radius = top * (1 - v) + bottom * v;
        return Vertex{{radius * around.x, 0.5 - v, radius * around.y},
                      glm::normalize(glm::dvec3(around.x, bottom - top, around.y))};
    });
}

/// `side` is 1 for the top and -1 for the bottom.
void addCylinderCap(Geometry& geometry, double radius, double side, int across) {
    if (radius == 0) return;
    const std::size_t first = geometry.vertices.size();
    addGrid(geometry, across, 1, [=](double u, double v) {
        const glm::dvec2 point = unitCircle(u) * radius * (side > 0 ? v : 1 - v);
        return Vertex{{point.x, side / 2, point.y}, {0, side, 0}};
    });
    for (Vertex& vertex : std::span(geometry.vertices).subspan(first)) {
        vertex.uv = 0.5 + glm::dvec2(vertex.position.x, -side * vertex.position.z) / (2 * radius);
    }
}

} // namespace

Node detail::addCylinder(const Check& check, const Cylinder::Options& options) {
    const float bottomRadius = check.length("radius", options.radius);
    const float topRadius = check.length("topRadius", options.topRadius.value_or(options.radius));
    const float height = check.length("height", options.height);
    check.range("segmentsW", options.segmentsW, 3, maxSegments);
    check.range("segmentsH", options.segmentsH, 0, maxSegments);

    const float widest = std::max(topRadius, bottomRadius);
    const double top = widest > 0 ? topRadius / widest : 1;
    const double bottom = widest > 0 ? bottomRadius / widest : 1;
    // One row of tapering facets would bend a bitmap at every diagonal.
    const int enoughRows = top == bottom ? 1 : 8;
    const int down = options.segmentsH > 0 ? options.segmentsH : enoughRows;
    const GeometryKey key{"Cylinder",
                          {top, bottom, static_cast<double>(options.segmentsW), static_cast<double>(down),
                           static_cast<double>(options.topCap), static_cast<double>(options.bottomCap)}};
    const auto geometry = cachedGeometry(key, [&] {
        Geometry drum{.convex = options.topCap && options.bottomCap};
        if (drum.convex) drum.volume = Volume::Slab;
        addCylinderSide(drum, top, bottom, options.segmentsW, down);
        if (options.topCap) addCylinderCap(drum, top, 1, options.segmentsW);
        if (options.bottomCap) addCylinderCap(drum, bottom, -1, options.segmentsW);
        drum.revolution = {.profile = {{bottom, -0.5}, {top, 0.5}}, .segments = options.segmentsW};
        std::vector<glm::vec2>& profile = drum.revolution.profile;
        if (options.bottomCap && bottom > 0) profile.insert(profile.begin(), {0, -0.5});
        if (options.topCap && top > 0) profile.emplace_back(0, 0.5);
        return drum;
    });
    return addShape(check, geometry, {widest, height, widest}, options.material);
}

bool detail::isPlainCylinder(NodeRef node) {
    if (!node.isExactly<Cylinder>()) return false;
    // Only a closed one is convex, and the first vertex is on the side.
    const Geometry& geometry = *node.batchKey().geometry;
    return geometry.convex && geometry.vertices.front().normal.y == 0;
}

Node Cylinder::create(Node parent, std::string_view name, const Options& options) {
    return addCylinder(Check(parent, nodeType, name), options);
}

} // namespace deuce
