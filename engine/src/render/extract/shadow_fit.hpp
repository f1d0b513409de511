#pragma once

#include "render/extract/draw_list.hpp"

#include <optional>

namespace deuce::detail {

inline constexpr int maxShadowMapSize = 2048;

/// For SunShadows.
struct ShadowViews {
    std::array<std::optional<View>, 2> cascades; ///< The sun's views, at one pixel a texel.
    bool bilinear = false;
};

/// Chooses the parts of the scene that the shadow maps cover, and the size of their texels.
/// The choice depends on the present frame alone, so a film can be drawn in pieces.
class ShadowFit {
public:
    /// `seen` must be up to date for `camera`.
    ShadowViews fit(const NodeStore& store, const DrawList& seen, const View& camera, glm::vec3 sunlight);

    /// The largest shape at the latest fit(), if it cannot shadow itself; otherwise `none`.
    [[nodiscard]] Index ground() const { return groundNode; }

    /// Sums over shapes, along the sun's axes and from the camera's eye.
    struct CasterStats {
        void add(const CasterStats& more);

        glm::vec2 min{maxFloat};
        glm::vec2 max{-maxFloat};
        float smallestRadius = maxFloat;
        float largestRadius = 0;
        Index count = 0;
        float nearestDistance = maxFloat;
        glm::vec3 nearestCentre{};
        double weight = 0;
        double weightedDistance = 0;
        glm::dvec3 weightedCentre{};
    };

private:
    Index groundNode = none;
    std::vector<CasterStats> blockStats; // By block.
};

} // namespace deuce::detail
