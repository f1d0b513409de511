#pragma once

#include "resources/geometry.hpp"
#include "scene/check.hpp"

namespace deuce::detail {

/// Checks a line's width in pixels, and returns it as it is stored.
float lineWidthOf(const Check& check, double width);

/// A white line through `points`, whose u runs from 0 at the first to 1 at the last.
Geometry polylineThrough(const std::vector<glm::vec3>& points, float width);

} // namespace deuce::detail
