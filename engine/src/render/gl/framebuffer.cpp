#include "render/gl/framebuffer.hpp"

#include "base/message.hpp"
#include "base/srgb.hpp"
#include "resources/pixels.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

/// Drawing over a see-through background leaves premultiplied colours, and a Bitmap holds straight ones.
void divideByAlpha(std::vector<std::uint8_t>& rgba) {
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const std::uint8_t alpha = rgba[at + 3];
        if (alpha == 255 || alpha == 0) continue;
        for (std::size_t channel = at; channel < at + 3; ++channel) {
            const float straight = linearOfByte()[rgba[channel]] * 255 / static_cast<float>(alpha);
            rgba[channel] = toByte(toSrgb(std::min(straight, 1.0F)));
        }
    }
}

} // namespace

Framebuffer::Framebuffer(int samples) : samples(samples > 1 ? samples : 0) { allocate({1, 1}); }

void Framebuffer::allocate(Size newSize) {
    size = {};
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment, int count) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, count, format, newSize.width, newSize.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
        throw GraphicsError(message("the driver cannot hold a picture of ", newSize, " at ", std::max(samples, 1),
                                    " samples a pixel; make it smaller"));
    };
    glBindFramebuffer(GL_FRAMEBUFFER, resolved);
    attach(samples > 0 ? resolvedColor : color, GL_SRGB8_ALPHA8, GL_COLOR_ATTACHMENT0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    attach(color, GL_SRGB8_ALPHA8, GL_COLOR_ATTACHMENT0, samples);
    attach(depth, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT, samples);
    size = newSize;

    GLint given = 0;
    glGetIntegerv(GL_SAMPLES, &given);
    offsets.assign(std::max(given, 1), {});
    for (GLint sample = 0; sample < given; ++sample) {
        glGetMultisamplefv(GL_SAMPLE_POSITION, sample, &offsets[sample].x);
        offsets[sample] -= 0.5F;
    }
}

void Framebuffer::bind(Size newSize) {
    if (newSize != size) allocate(newSize);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glViewport(0, 0, size.width, size.height);
    glEnable(GL_FRAMEBUFFER_SRGB);
    isResolved = samples == 0;
}

void Framebuffer::bindResolved() {
    if (!std::exchange(isResolved, true) && samples > 0) {
        GLint target = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        glEnable(GL_FRAMEBUFFER_SRGB); // Samples are averaged as light, not as bytes.
        glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
        glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
    glDisable(GL_FRAMEBUFFER_SRGB);
}

void Framebuffer::present() {
    bindResolved();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Bitmap Framebuffer::read() {
    bindResolved();
    const std::ptrdiff_t row = std::ptrdiff_t{4} * size.width;
    std::vector<std::uint8_t> rgba(row * size.height);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    for (std::ptrdiff_t y = 0; y < size.height / 2; ++y) {
        std::swap_ranges(rgba.begin() + y * row, rgba.begin() + (y + 1) * row, rgba.end() - (y + 1) * row);
    }
    divideByAlpha(rgba);
    return BitmapAccess::adopt(size, std::move(rgba));
}

} // namespace deuce::detail
