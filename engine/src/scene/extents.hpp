#pragma once

#include "scene/node_access.hpp"

#include <glm/common.hpp>

#include <limits>

namespace deuce::detail {

/// The range that a set of points covers along each of three directions.
struct Extents {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    void include(glm::dvec3 centre, glm::dvec3 halfSize) {
        min = glm::min(min, centre - halfSize);
        max = glm::max(max, centre + halfSize);
    }
};

/// Of the shapes at and below `top`, along each column of `directions`, measured from the world's origin.
/// With no shapes there, it is the origin of `top`.
Extents extentsOf(NodeRef top, const glm::dmat3& directions);

} // namespace deuce::detail
