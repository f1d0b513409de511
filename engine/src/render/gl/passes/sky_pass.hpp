#pragma once

#include "render/frame/frame.hpp"
#include "render/gl/passes/draw_state.hpp"
#include "render/gl/programs.hpp"

namespace deuce::detail {

/// Fills a view with the sky.
class SkyPass {
public:
    /// Binds the sky to Unit::Sky, or frees its texture if there is none.
    void prepare(const std::optional<Sky>& sky, const Capabilities& caps);
    static void draw(Programs& programs, const View& view, const PassState& pass);

private:
    std::array<Bitmap, 6> faces;
    std::optional<GlTexture> cube;
};

} // namespace deuce::detail
