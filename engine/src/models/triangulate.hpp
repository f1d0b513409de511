#pragma once

#include "resources/geometry.hpp"

#include <span>

namespace deuce::detail {

/// Adds triangles that cover a face, convex or not, and wind as it does. `corners` are indices of its vertices.
/// Assimp's own triangles spill out of a concave face that has three corners in line.
void addFace(Geometry& geometry, std::span<const std::uint32_t> corners);

} // namespace deuce::detail
