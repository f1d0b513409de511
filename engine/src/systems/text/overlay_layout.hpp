#pragma once

#include "systems/text/overlay.hpp"

namespace deuce::detail {

/// Draws a scene's overlays on a canvas.
class OverlayLayout {
public:
    /// Labels come first, from far to near, and then the other overlays in the order added.
    Canvas& layOut(const SceneState& state, const View& view, float pixelRatio);

    Canvas canvas;

private:
    struct Placed {
        const Overlay* overlay;
        glm::vec2 pixel;
        std::pair<double, std::uint32_t> order;
    };

    void gather(const SceneState& state, const View& view);

    std::vector<Placed> overlays;
    bool warned = false;
};

} // namespace deuce::detail
