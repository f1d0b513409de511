#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/torus.hpp>

namespace deuce {

using namespace detail;

Node Torus::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const float outer = check.length("radius", options.radius) + check.length("tubeRadius", options.tubeRadius);
    check.range("segmentsW", options.segmentsW, 3, maxSegments);
    check.range("segmentsH", options.segmentsH, 3, maxSegments);

    // Rounded, so that rings of one proportion share their geometry whatever their size.
    const double tube = outer > 0 ? static_cast<float>(options.tubeRadius / (options.radius + options.tubeRadius)) : 0;
    const GeometryKey key{nodeType.name,
                          {tube, static_cast<double>(options.segmentsW), static_cast<double>(options.segmentsH)}};
    const auto geometry = cachedGeometry(key, [&options, tube] {
        Geometry ring{.volume = Volume::Slab};
        ring.revolution = {.tubeRadius = tube, .segments = options.segmentsW};
        addGrid(ring, options.segmentsW, options.segmentsH, [tube](double u, double v) {
            const glm::dvec2 around = unitCircle(u);
            const glm::dvec2 fromInside = unitCircle(v);
            const glm::dvec3 outward(around.x, 0, around.y);
            const glm::dvec3 normal = glm::dvec3(0, fromInside.y, 0) - outward * fromInside.x;
            return Vertex{outward * (1 - tube) + normal * tube, normal};
        });
        return ring;
    });
    return addShape(check, geometry, glm::vec3(outer), options.material);
}

} // namespace deuce
