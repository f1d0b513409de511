#pragma once

#include "render/frame/batch_list.hpp"

#include <vector>

namespace deuce::detail {

/// The shapes that cast the shadows of point and spot lights, for every view.
struct LampShadows {
    struct Lamp {
        int light = 0; ///< In Lighting::lights.
        int firstFace = 0;
        int faceCount = 0; ///< 1 for a cone, or 6 for a cube, in the order +x, -x, +y, -y, +z, -z.
    };

    std::vector<Lamp> lamps;
    std::vector<BatchList> faces;
    std::uint64_t version = 0; ///< While it stays the same, so do the shadow maps.
};

} // namespace deuce::detail
