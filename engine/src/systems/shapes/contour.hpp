#pragma once

#include "resources/geometry.hpp"
#include "scene/check.hpp"

#include <algorithm>

namespace deuce::detail {

/// The cosine of the sharpest bend that is shaded smooth, 35°.
inline constexpr double smoothBend = 0.819;

/// A point of a flat curve that is to be swept into a surface.
struct ContourPoint {
    glm::dvec2 position;
    glm::dvec2 normal; ///< To the right of the way that the curve runs.
    double along;      ///< Share of the curve's length so far.
};

/// Gives each point its normal. A crease comes twice, once for each side, and a closed curve ends where it began.
std::vector<ContourPoint> contourThrough(std::vector<glm::vec2> points, bool closed);

/// As addGrid, for a surface that is known by column and row and has UVs of its own.
void addSheet(Geometry& geometry, std::size_t columns, std::size_t rows,
              const std::function<Vertex(std::size_t column, std::size_t row)>& at);

/// A user's points without repeats, once it is sure that they are finite and that at least `fewest` are left.
template <class Point>
std::vector<Point> distinctPoints(const Check& check, std::string_view field, std::vector<Point> points, int fewest) {
    for (const Point point : points) check.finite(field, point);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (std::ssize(points) < fewest || points.size() > maxSegments) {
        check.fail(
            message(field, " must have from ", fewest, " to ", maxSegments, " different points, got ", points.size()));
    }
    return points;
}

} // namespace deuce::detail
