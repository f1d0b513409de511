#pragma once

#include "render/gl/device.hpp"
#include "render/gl/passes/pass_uniforms.hpp"

namespace deuce::detail {

/// Draws the scene's depth as the sun sees it, for one view.
class ShadowPass {
public:
    /// Brings the map up to date, binds it to Unit::ShadowMap and tells `uniforms` of it. Returns whether there is one.
    bool draw(Device& device, const SunShadows& shadows, PassUniforms& uniforms);

private:
    void makeRoom(const SunShadows& shadows);
    void drawLayer(Device& device, std::size_t layer, const BatchList& casters);

    GlBuffer uniformBuffer;
    GlFramebuffer target;
    GlTexture map;
    int mapWidth = 0;
    int mapLayers = 0;
    std::uint64_t drawnVersion = 0;
};

} // namespace deuce::detail
