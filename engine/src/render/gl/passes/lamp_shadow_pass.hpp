#pragma once

#include "render/gl/depth_array.hpp"
#include "render/gl/device.hpp"
#include "render/gl/passes/pass_uniforms.hpp"

namespace deuce::detail {

/// Draws the scene's depth as each point or spot light that casts shadows sees it.
class LampShadowPass {
public:
    /// Brings the map up to date, and binds it to Unit::LampShadowMap.
    void draw(Device& device, const LampShadows& shadows);
    /// Tells a view's `uniforms` of the map. Returns a bit for each light that is in it.
    std::uint32_t describe(const LampShadows& shadows, const Capabilities& caps, PassUniforms& uniforms) const;

private:
    DepthArray map{Unit::LampShadowMap, GL_GEQUAL};
    GlBuffer uniformBuffer;
    std::uint64_t drawnVersion = 0;
    glm::mat3 drawnCameraAxes{0};
};

} // namespace deuce::detail
