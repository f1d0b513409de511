#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/geodesic_sphere.hpp>

namespace deuce {

using namespace detail;

namespace {

/// One of the octahedron's faces. Row r from its pole has r + 1 vertices, spread evenly along a circle of latitude.
void addOctant(Geometry& geometry, int quarter, bool upper, std::uint32_t rows) {
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (std::uint32_t row = 0; row <= rows; ++row) {
        for (std::uint32_t column = 0; column <= row; ++column) {
            const double across = row > 0 ? static_cast<double>(upper ? column : row - column) / row : 0.5;
            const double fromPole = 0.5 * row / rows;
            const glm::dvec2 uv((quarter + across) / 4, upper ? fromPole : 1 - fromPole);
            const glm::dvec2 around = unitCircle(uv.x);
            const glm::dvec2 slope = unitCircle(fromPole / 2);
            const glm::vec3 point(slope.y * around.x, upper ? slope.x : -slope.x, slope.y * around.y);
            geometry.vertices.push_back({point, point, uv});
        }
    }
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column <= row; ++column) {
            const std::uint32_t here = first + row * (row + 1) / 2 + column;
            const std::uint32_t next = here + row + 1;
            geometry.indices.insert(geometry.indices.end(), {here, next, next + 1});
            if (column < row) geometry.indices.insert(geometry.indices.end(), {here, next + 1, here + 1});
        }
    }
}

} // namespace

Node GeodesicSphere::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const float radius = check.length("radius", options.radius);
    check.range("fractures", options.fractures, 1, 256);
    const auto geometry = cachedGeometry({nodeType.name, {static_cast<double>(options.fractures)}}, [&options] {
        Geometry ball{.convex = true, .volume = Volume::Ellipsoid};
        for (int face = 0; face < 8; ++face) addOctant(ball, face % 4, face < 4, options.fractures);
        return ball;
    });
    return addShape(check, geometry, glm::vec3(radius), options.material);
}

} // namespace deuce
