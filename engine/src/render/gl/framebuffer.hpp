#pragma once

#include "render/gl/programs.hpp"

#include <deuce/materials/bitmap.hpp>

#include <vector>

namespace deuce::detail {

/// An sRGB picture with float depth, and what it takes to resolve its samples and show it.
class Framebuffer {
public:
    /// The driver may give more samples than were asked for.
    Framebuffer(const Capabilities& caps, int samples);

    /// Binds it for drawing. A new size loses the picture.
    void bind(Size size);
    /// Binds the picture, at one sample a pixel, for reading.
    void bindResolved();
    /// Binds a copy of the picture so far to Unit::Backdrop, with mipmaps if `blurred`. Drawing can then go on.
    void copyBackdrop(bool blurred);
    /// Copies the picture to framebuffer 0, and leaves that bound for drawing.
    void present(Programs& programs);
    Bitmap read();
    /// From the pixel's centre, one for each sample.
    [[nodiscard]] const std::vector<glm::vec2>& sampleOffsets() const { return offsets; }

private:
    void allocate(Size newSize);
    void findSampleOffsets();
    void encodeSrgb(bool enabled) const;

    const Capabilities& caps;
    int samples; ///< 0 without multisampling.
    Size size;
    bool isResolved = false;
    std::vector<glm::vec2> offsets;
    GlFramebuffer drawn;
    GlFramebuffer resolved;
    GlRenderbuffer sampledColor;
    GlRenderbuffer depth;
    GlTexture resolvedColor;
    GlFramebuffer backdrop;
    GlTexture backdropColor;
    Size backdropSize;
};

} // namespace deuce::detail
