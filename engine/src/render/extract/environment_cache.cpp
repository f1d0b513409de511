#include "render/extract/environment_cache.hpp"

#include "base/srgb.hpp"
#include "render/frame/batch_traits.hpp"

namespace deuce::detail {

EnvironmentLight EnvironmentCache::lightFor(const std::shared_ptr<const Panorama>& panorama, const Frame& frame) {
    const std::array<Bitmap, 6> faces = frame.sky && !panorama ? frame.sky->faces : std::array<Bitmap, 6>{};
    if (panorama != filteredPanorama || faces != filteredFaces) map.reset();
    filteredPanorama = panorama;
    filteredFaces = faces;

    const auto anyPhysical = [](std::span<const Batch> batches) {
        return std::any_of(batches.begin(), batches.end(), [](const Batch& batch) { return isPhysical(*batch.key); });
    };
    const auto needsIt = [&](const FrameView& view) {
        return anyPhysical(view.shapes.opaque) || anyPhysical(view.shapes.transparent);
    };
    if (!map && std::none_of(frame.views.begin(), frame.views.end(), needsIt)) return {};
    if (!panorama && !frame.sky) {
        map = studioEnvironment();
        return {.map = map, .tint = toLinear(frame.ambient)};
    }
    if (!map) {
        constexpr int side = EnvironmentMap::side;
        map = std::make_shared<const EnvironmentMap>(
            prefilter(panorama ? cubeMapOf(*panorama, side) : cubeMapOf(faces, side)));
    }
    return {.map = map, .axes = panorama ? glm::mat3(1) : frame.sky->axes};
}

} // namespace deuce::detail
