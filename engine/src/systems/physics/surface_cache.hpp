#pragma once

#include "systems/physics/obstacle_shapes.hpp"

#include <map>
#include <tuple>

namespace deuce::detail::physics {

/// Builds surfaces, and lets shapes with the same geometry and scale share the costly ones.
class SurfaceCache {
public:
    /// Null for a shape with no area.
    SharedSurface get(const SurfaceKey& key);

private:
    struct Entry {
        SurfaceKey key;
        std::weak_ptr<const Surface> surface;
    };

    std::map<std::tuple<const Geometry*, float, float, float>, Entry> entries; // By geometry and rough size.
    std::size_t sizeWhenPruned = 0;
};

} // namespace deuce::detail::physics
