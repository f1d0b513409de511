#pragma once

#include "render/frame/frame.hpp"

namespace deuce::detail {

/// Prefilters the scene's environment when it is first needed, and again only when it changes.
class EnvironmentCache {
public:
    /// The panorama that was set, or else the frame's sky, or else the studio. The frame must have its views.
    EnvironmentLight lightFor(const std::shared_ptr<const Panorama>& panorama, const Frame& frame);

private:
    std::shared_ptr<const Panorama> filteredPanorama;
    std::array<Bitmap, 6> filteredFaces;
    std::shared_ptr<const EnvironmentMap> map;
};

} // namespace deuce::detail
