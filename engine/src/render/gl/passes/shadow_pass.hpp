#pragma once

#include "render/gl/depth_array.hpp"
#include "render/gl/device.hpp"
#include "render/gl/passes/pass_uniforms.hpp"

namespace deuce::detail {

/// Draws the scene's depth as the sun sees it, for one view.
class ShadowPass {
public:
    /// Brings the map up to date, binds it to Unit::ShadowMap and tells `uniforms` of it. Returns whether there is one.
    bool draw(Device& device, const SunShadows& shadows, PassUniforms& uniforms);

private:
    DepthArray map{Unit::ShadowMap, GL_LEQUAL};
    GlBuffer uniformBuffer;
    std::uint64_t drawnVersion = 0;
};

} // namespace deuce::detail
