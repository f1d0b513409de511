#pragma once

#include "dynamics/obstacle.hpp"
#include "systems/physics/transform_cache.hpp"

namespace deuce::detail::physics {

/// The radius in world space of a Sphere whose space is `transform`; the greatest, if it is stretched.
double radiusOf(const NodeRef& sphere, const Transform& transform);
/// The shape and pose of a Plane3D, Box, Sphere or Cylinder.
Obstacle obstacleOf(const NodeRef& shape, const Transform& transform);
/// Why the shape in that space is not quite what radiusOf or obstacleOf makes of it; null if it is.
const char* distortionOf(const NodeRef& shape, const Transform& transform);
/// Starts `obstacle` from the pose of `from`, and has it reach its own after `dt`.
void sweepFrom(Obstacle& obstacle, const Obstacle& from, double dt);

} // namespace deuce::detail::physics
