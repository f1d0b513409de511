#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/plane3d.hpp>

namespace deuce {

using namespace detail;

Node Plane3D::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const float width = check.length("width", options.width);
    const float height = check.length("height", options.height);
    check.range("alignment", static_cast<int>(options.alignment), 0, static_cast<int>(Alignment::YZ));
    check.range("segmentsW", options.segmentsW, 1, maxSegments);
    check.range("segmentsH", options.segmentsH, 1, maxSegments);

    const int rightAxis = options.alignment == Alignment::YZ ? 1 : 0;
    const int topAxis = options.alignment == Alignment::XY ? 1 : 2;
    const GeometryKey key{nodeType.name,
                          {static_cast<double>(options.alignment), static_cast<double>(options.segmentsW),
                           static_cast<double>(options.segmentsH)}};
    const auto geometry = cachedGeometry(key, [&options, rightAxis, topAxis] {
        const glm::mat3 axes(1);
        Geometry rectangle{.convex = true};
        addRectangle(rectangle, {}, axes[rightAxis], axes[topAxis], options.segmentsW, options.segmentsH);
        return rectangle;
    });
    glm::vec3 size(1);
    size[rightAxis] = width;
    size[topAxis] = height;
    return addShape(check, geometry, size, options.material);
}

} // namespace deuce
