#pragma once

#include "render/gl/gl_object.hpp"

#include <deuce/materials/bitmap.hpp>

#include <vector>

namespace deuce::detail {

/// An sRGB picture with float depth, and what it takes to bring its samples down to one.
class Framebuffer {
public:
    /// The driver may give more samples than were asked for.
    explicit Framebuffer(int samples);

    /// Binds it for drawing. A new size loses the picture.
    void bind(Size size);
    /// Binds the picture, at one sample a pixel, for reading.
    void bindResolved();
    void present();
    Bitmap read();
    /// From the pixel's centre, one for each sample.
    [[nodiscard]] const std::vector<glm::vec2>& sampleOffsets() const { return offsets; }

private:
    void allocate(Size newSize);

    int samples;
    Size size;
    bool isResolved = false;
    std::vector<glm::vec2> offsets;
    GlFramebuffer drawn;
    GlFramebuffer resolved;
    GlRenderbuffer color;
    GlRenderbuffer depth;
    GlRenderbuffer resolvedColor;
};

} // namespace deuce::detail
