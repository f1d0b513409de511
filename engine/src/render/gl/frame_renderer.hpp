#pragma once

#include "render/gl/environment_textures.hpp"
#include "render/gl/framebuffer.hpp"
#include "render/gl/passes/lamp_shadow_pass.hpp"
#include "render/gl/passes/overlay_pass.hpp"
#include "render/gl/passes/shadow_pass.hpp"
#include "render/gl/passes/sky_pass.hpp"
#include "render/gl/table_texture.hpp"

#include <deque>

namespace deuce::detail {

/// Draws Frames into a framebuffer of its own. Its GL context must be current for every call, and for its destructor.
class FrameRenderer {
public:
    FrameRenderer(GlLoader load, int samples);

    /// Sets the GL state that is needed to write records and to draw, and frees what the scene no longer uses.
    void beginFrame();
    /// Its records must have been written. Returns the number of draw calls for shapes in the picture itself.
    int draw(const Frame& frame);
    void finish() const;

    Device device;
    Framebuffer picture;

private:
    int drawView(const Frame& frame, std::size_t index);
    /// Leaves GL as an overlay expects to find it.
    void restoreState() const;

    GlBuffer uniformBuffer;
    std::deque<ShadowPass> shadows; ///< One for each view.
    LampShadowPass lampShadows;
    TableTexture poses;
    EnvironmentTextures environment;
    SkyPass sky;
    OverlayPass overlay;
};

} // namespace deuce::detail
