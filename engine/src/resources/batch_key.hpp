#pragma once

#include "resources/geometry.hpp"

#include <deuce/materials/material.hpp>

namespace deuce::detail {

/// What shapes must have in common to be drawn in one call. The material's colour is white, as each node has its own.
struct BatchKey {
    SharedGeometry geometry;
    Material material;
    std::size_t hash = 0;
    std::uint32_t users = 0; ///< How many nodes have this key.
};

std::size_t hashBatchKey(const Geometry* geometry, const Material& material);

} // namespace deuce::detail
