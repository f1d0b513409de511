#pragma once

#include "render/gl/passes/frame_uniforms.hpp"
#include "render/gl/passes/painter.hpp"

namespace deuce::detail {

/// Fills the picture with the first visible SkyBox.
class SkyPass {
public:
    /// Binds that sky to Unit::Sky and tells `frame` how it is turned. Returns whether there is one.
    bool prepare(SceneState& state, const Driver& driver, FrameUniforms& frame);
    void draw(Programs& programs, const View& view) const;

private:
    std::array<Bitmap, 6> faces;
    std::optional<GlTexture> cube;
    GlVertexArray noVertices;
};

} // namespace deuce::detail
