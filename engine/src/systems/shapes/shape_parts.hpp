#pragma once

#include "resources/geometry.hpp"
#include "scene/node_access.hpp"

#include <deuce/shapes/shape.hpp>

namespace deuce::detail {

/// Adds the node that `check` speaks of, after checking `material`. It shows `geometry` stretched by `size`.
Node addShape(const Check& check, const SharedGeometry& geometry, glm::vec3 size, const Material& material);

/// Gives a shape other geometry, and keeps its material.
void setGeometry(NodeRef shape, const SharedGeometry& geometry);

} // namespace deuce::detail
