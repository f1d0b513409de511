#include "models/triangulate.hpp"

#include "resources/polygon.hpp"

#include <glm/common.hpp>

namespace deuce::detail {
namespace {

/// The face without the axis that it most nearly faces, so that corners in line stay exactly so. It runs anticlockwise.
std::vector<glm::vec2> flattenFace(const Geometry& geometry, std::span<const std::uint32_t> corners) {
    const auto point = [&](std::size_t at) { return glm::dvec3(geometry.vertices[corners[at]].position); };
    glm::dvec3 normal(0);
    for (std::size_t at = 2; at < corners.size(); ++at)
        normal += glm::cross(point(at - 1) - point(0), point(at) - point(0));
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : (size.y > size.z ? 1 : 2);
    std::vector<glm::vec2> flat(corners.size());
    for (std::size_t at = 0; at < flat.size(); ++at) {
        flat[at] = {point(at)[(axis + 1) % 3], point(at)[(axis + 2) % 3] * (normal[axis] < 0 ? -1 : 1)};
    }
    return flat;
}

/// Twice the area of three corners: negative if they run clockwise.
double twiceArea(const std::vector<glm::vec2>& flat, std::size_t a, std::size_t b, std::size_t c) {
    const glm::dvec2 first = glm::dvec2(flat[b]) - glm::dvec2(flat[a]);
    const glm::dvec2 second = glm::dvec2(flat[c]) - glm::dvec2(flat[a]);
    return first.x * second.y - first.y * second.x;
}

/// Empty where a fan from the first corner serves, or where nothing does as the face crosses itself.
std::vector<std::uint32_t> concaveTriangles(const std::vector<glm::vec2>& flat) {
    bool fanFolds = false;
    for (std::size_t at = 2; at < flat.size(); ++at) fanFolds |= twiceArea(flat, 0, at - 1, at) < 0;
    if (!fanFolds) return {};
    std::vector<std::uint32_t> triangles = fillPolygon(flat);
    double covered = 0;
    for (std::size_t at = 0; at < triangles.size(); at += 3) {
        covered += twiceArea(flat, triangles[at], triangles[at + 1], triangles[at + 2]) / 2;
    }
    if (covered < 0.999 * signedArea(flat)) triangles.clear();
    return triangles;
}

} // namespace

void addFace(Geometry& geometry, std::span<const std::uint32_t> corners) {
    if (corners.size() > 3) {
        const std::vector<std::uint32_t> triangles = concaveTriangles(flattenFace(geometry, corners));
        for (const std::uint32_t corner : triangles) geometry.indices.push_back(corners[corner]);
        if (!triangles.empty()) return;
    }
    for (std::size_t at = 2; at < corners.size(); ++at) {
        geometry.indices.insert(geometry.indices.end(), {corners[0], corners[at - 1], corners[at]});
    }
}

} // namespace deuce::detail
