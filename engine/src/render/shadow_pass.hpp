#pragma once

#include "draw_list/shadow_fit.hpp"
#include "render/frame_uniforms.hpp"
#include "render/painter.hpp"

namespace deuce::detail {

/// Draws the scene's depth as the sun sees it.
class ShadowPass {
public:
    explicit ShadowPass(const Driver& driver) : casters(driver) {}

    /// Brings the map up to date, binds it to Unit::ShadowMap and tells `frame` of it. Returns whether there is one.
    bool draw(Resources& resources, SceneState& state, const DrawList& seen, const Sight& camera, glm::vec3 sunlight,
              FrameUniforms& frame);
    /// For a frame with no shadows, after which the map may be out of date.
    void skip() { drawnFor.reset(); }

private:
    void bindMap(Size needed);
    void drawCasters(Resources& resources, const LookTable& looks);

    ShadowFit fit;
    StreamedList casters;
    GlBuffer uniformBuffer;
    GlFramebuffer target;
    GlTexture map;
    int mapWidth = 0;
    std::optional<glm::vec3> drawnFor;
    std::optional<FrameUniforms> sun;
};

} // namespace deuce::detail
