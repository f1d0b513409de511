#pragma once

#include <deuce/base/values.hpp>

#include <vector>

namespace deuce::detail {

/// Twice the triangle's signed area: positive if `c` is to the left of the way from `a` to `b`.
inline double leftTurn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Positive if the corners run anticlockwise, with y up.
double signedArea(const std::vector<glm::vec2>& corners);

/// Whether two edges that share no corner cross or touch.
bool crossesItself(const std::vector<glm::vec2>& corners);

/// Anticlockwise triangles, three indices each, that fill an anticlockwise polygon which does not cross itself.
std::vector<std::uint32_t> fillPolygon(const std::vector<glm::vec2>& corners);

} // namespace deuce::detail
