#pragma once

#include "scene/node_access.hpp"

#include <deuce/shapes/cylinder.hpp>

namespace deuce::detail {

/// Adds a cylinder, or a cone, as the node that `check` speaks of. Its size is {widest radius, height, widest radius}.
Node addCylinder(const Check& check, const Cylinder::Options& options);

/// Whether the node is a Cylinder with both caps and no taper.
bool isPlainCylinder(NodeRef node);

} // namespace deuce::detail
