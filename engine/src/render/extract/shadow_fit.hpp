#pragma once

#include "render/extract/draw_list.hpp"

#include <optional>

namespace deuce::detail {

inline constexpr int widestShadowMap = 2048;

/// The sun's views, a pixel a texel. The first takes in the scene, and is empty if no shadow can be seen.
/// The second is finer, and is there only if the first is too coarse for the shapes nearest the camera.
using ShadowViews = std::array<std::optional<View>, 2>;

/// Chooses the parts of the scene that the shadow maps cover, and the size of their texels.
/// The choice depends on the present frame alone, so a film can be drawn in pieces.
class ShadowFit {
public:
    /// `seen` must be up to date for `camera`.
    ShadowViews fit(const NodeStore& store, const DrawList& seen, const View& camera, glm::vec3 sunlight);

    /// Sums over shapes, along the sun's axes and from the camera's eye.
    struct Survey {
        void add(const Survey& more);

        glm::vec2 least{endless};
        glm::vec2 most{-endless};
        float smallestRadius = endless;
        float nearestDistance = endless;
        glm::vec3 nearestCentre{};
        double weight = 0;
        double weightedDistance = 0;
        glm::dvec3 weightedCentre{};
    };

private:
    std::vector<Survey> surveys; // By block.
};

} // namespace deuce::detail
