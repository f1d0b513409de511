#pragma once

#include "render/extract/shadow_fit.hpp"

namespace deuce::detail {

/// Extracts one camera's shapes, and those that cast shadows on them. Keep one for each view from frame to frame.
class ViewExtractor {
public:
    /// `index` is the view's place in Frame::views.
    explicit ViewExtractor(std::size_t index);

    /// `sunlight` is the direction of the sun that casts shadows, if one does. Adds each list that it uses to `used`.
    FrameView extract(const SceneState& state, const CullView& camera, std::optional<glm::vec3> sunlight,
                      std::vector<DrawList*>& used);

private:
    void fitSunShadows(const SceneState& state, const CullView& camera, glm::vec3 sunlight);

    DrawList visible;
    std::array<DrawList, 2> casters;
    ShadowFit fit;
    std::vector<PixelRect> groundAreas;
    SunShadows shadows;
    std::optional<glm::vec3> fittedSunlight;
};

/// A number that no earlier call gave.
std::uint64_t nextShadowVersion();

} // namespace deuce::detail
