#pragma once

#include "draw_list/draw_list.hpp"

#include <optional>

namespace deuce::detail {

inline constexpr int widestShadowMap = 2048;

/// Chooses the part of the scene that the shadow map covers, and the size of its texels.
/// The choice depends on the present frame alone, so a film can be drawn in pieces.
class ShadowFit {
public:
    /// The sun's view, a pixel a texel. Empty if no shadow can be seen. `seen` must be up to date for `camera`.
    std::optional<View> fit(const NodeStore& store, const DrawList& seen, const View& camera, glm::vec3 sunlight);

    /// Sums over the shapes of one block, along the sun's axes and from the camera's eye.
    struct Survey {
        glm::vec2 least{endless};
        glm::vec2 most{-endless};
        float smallestRadius = endless;
        double weight = 0;
        double weightedDistance = 0;
        glm::dvec3 weightedCentre{};
    };

private:
    std::vector<Survey> surveys;
};

} // namespace deuce::detail
