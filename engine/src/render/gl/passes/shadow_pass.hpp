#pragma once

#include "render/extract/shadow_fit.hpp"
#include "render/gl/passes/frame_uniforms.hpp"
#include "render/gl/passes/painter.hpp"

namespace deuce::detail {

/// Draws the scene's depth as the sun sees it.
class ShadowPass {
public:
    explicit ShadowPass(const Driver& driver) : casters{StreamedList(driver), StreamedList(driver)} {}

    /// Brings the map up to date, binds it to Unit::ShadowMap and tells `frame` of it. Returns whether there is one.
    bool draw(Resources& resources, SceneState& state, const DrawList& seen, const Sight& camera, glm::vec3 sunlight,
              FrameUniforms& frame);
    /// For a frame with no shadows, after which the map may be out of date.
    void skip() { drawnFor.reset(); }

private:
    void makeRoom(const ShadowViews& views);
    void drawLayer(int layer, Resources& resources, SceneState& state, const Sight& sight);

    ShadowFit fit;
    std::array<StreamedList, 2> casters;
    GlBuffer uniformBuffer;
    GlFramebuffer target;
    GlTexture map;
    int mapWidth = 0;
    int mapLayers = 0;
    std::optional<glm::vec3> drawnFor;
    std::array<std::optional<FrameUniforms>, 2> suns; // What each layer was drawn with.
};

} // namespace deuce::detail
