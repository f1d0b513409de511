#pragma once

#include "dynamics/surfaces/surface.hpp"

#include <glm/vec2.hpp>

namespace deuce::detail::physics {

/// A solid box with these half sizes. One of them may be 0, which makes a two-sided rectangle.
SharedSurface makeBoxSurface(const Vec& half);
/// A solid cylinder about the y axis.
SharedSurface makeCylinderSurface(double radius, double halfHeight);

/// All the points at `radius` from a ring about the y axis: a torus, or a sphere if `ringRadius` is 0.
/// It is a solid, or with `hollow`, a two-sided shell.
SharedSurface makeRoundSurface(double ringRadius, double radius, bool hollow);

/// A polyline of (radius, y) points, spun about the y axis. It is two-sided. With `solid`, a closed one encloses its
/// inside. A bend is smooth if its cosine is above `smoothCosine`.
SharedSurface makeRevolvedSurface(const std::vector<glm::dvec2>& profile, double smoothCosine, bool solid);

/// Two-sided triangles, three indices each. An edge is smooth where both sides have the same positions and normals.
/// With `solid`, a closed mesh encloses its inside. Triangles with no area are left out; null if none is left.
SharedSurface makeTriangleSurface(std::vector<Vec> positions, std::vector<glm::vec3> normals,
                                  const std::vector<std::uint32_t>& indices, bool solid);

} // namespace deuce::detail::physics
