#include "systems/shapes/contour.hpp"

namespace deuce::detail {

std::vector<ContourPoint> contourThrough(std::vector<glm::vec2> points, bool closed) {
    if (closed && points.back() != points.front()) points.push_back(points.front());
    const std::size_t edges = points.size() - 1;
    const auto edgeAt = [&](std::size_t edge) { return glm::dvec2(points[edge + 1]) - glm::dvec2(points[edge]); };
    const auto normalOf = [&](std::size_t edge) { return glm::normalize(glm::dvec2(edgeAt(edge).y, -edgeAt(edge).x)); };

    std::vector<ContourPoint> contour;
    double length = 0;
    for (std::size_t corner = 0; corner <= edges; ++corner) {
        const glm::dvec2 before = normalOf(corner > 0 || closed ? (corner + edges - 1) % edges : 0);
        const glm::dvec2 after = normalOf(corner < edges || closed ? corner % edges : edges - 1);
        if (corner > 0) length += glm::length(edgeAt(corner - 1));
        if (glm::dot(before, after) > smoothBend) {
            contour.push_back({points[corner], glm::normalize(before + after), length});
            continue;
        }
        if (corner > 0) contour.push_back({points[corner], before, length});
        if (corner < edges) contour.push_back({points[corner], after, length});
    }
    for (ContourPoint& point : contour) point.along /= length;
    return contour;
}

void addSheet(Geometry& geometry, std::size_t columns, std::size_t rows,
              const std::function<Vertex(std::size_t column, std::size_t row)>& at) {
    const std::size_t first = geometry.vertices.size();
    const int across = static_cast<int>(columns) - 1;
    const int down = static_cast<int>(rows) - 1;
    std::vector<glm::vec2> uvs;
    addGrid(geometry, across, down, [&](double u, double v) {
        const Vertex vertex = at(std::lround(u * across), std::lround(v * down));
        uvs.push_back(vertex.uv);
        return vertex;
    });
    for (std::size_t place = 0; place < uvs.size(); ++place) geometry.vertices[first + place].uv = uvs[place];
}

} // namespace deuce::detail
