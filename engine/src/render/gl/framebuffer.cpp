#include "render/gl/framebuffer.hpp"

#include "base/message.hpp"
#include "base/srgb.hpp"
#include "render/gl/extras.hpp"
#include "resources/pixels.hpp"

#include <algorithm>
#include <utility>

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

Framebuffer::Framebuffer(const Capabilities& caps, int samples)
    : caps(caps), samples(samples > 1 ? std::min(caps.es ? 4 : samples, caps.maxSamples) : 0) {
    allocate({1, 1});
}

void Framebuffer::allocate(Size newSize) {
    size = {};
    const auto checkComplete = [&] {
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
        throw GraphicsError(message("the driver cannot hold a picture of ", newSize, " at ", std::max(samples, 1),
                                    " samples a pixel; make it smaller"));
    };
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, newSize.width, newSize.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, resolvedColor);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, newSize.width, newSize.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, resolvedColor, 0);
    checkComplete();

    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    if (samples > 0) {
        attach(sampledColor, GL_SRGB8_ALPHA8, GL_COLOR_ATTACHMENT0);
    } else {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, resolvedColor, 0);
    }
    attach(depth, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
    checkComplete();
    size = newSize;
    findSampleOffsets();
}

void Framebuffer::findSampleOffsets() {
    GLint given = 0;
    glGetIntegerv(GL_SAMPLES, &given);
    offsets.assign(std::max(given, 1), {});
    if (caps.es && given > 1) {
        offsets = {{-0.125F, -0.375F}, {0.375F, -0.125F}, {-0.375F, 0.125F}, {0.125F, 0.375F}};
        return;
    }
    for (GLint sample = 0; sample < given && !caps.es; ++sample) offsets[sample] = samplePosition(sample) - 0.5F;
}

/// ES always encodes what it writes to an sRGB picture.
void Framebuffer::encodeSrgb(bool enabled) const {
    if (caps.rawBlit) (enabled ? glEnable : glDisable)(glFramebufferSrgb);
}

void Framebuffer::bind(Size newSize) {
    if (newSize != size) allocate(newSize);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glViewport(0, 0, size.width, size.height);
    encodeSrgb(true);
    isResolved = samples == 0;
}

void Framebuffer::bindResolved() {
    if (!std::exchange(isResolved, true) && samples > 0) {
        encodeSrgb(true); // Samples are averaged as light, not as bytes.
        glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
        glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
    encodeSrgb(false);
}

void Framebuffer::copyBackdrop(bool blurred) {
    bindTexture(Unit::Backdrop, GL_TEXTURE_2D, backdropColor);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, backdrop);
    if (std::exchange(backdropSize, size) != size) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, backdropColor, 0);
        checkMemory("what is seen through glass");
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, blurred ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    if (blurred) glGenerateMipmap(GL_TEXTURE_2D);
}

void Framebuffer::present(Programs& programs) {
    bindResolved();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    if (caps.rawBlit) {
        glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        return;
    }
    glViewport(0, 0, size.width, size.height);
    programs.use({.kind = ShaderKind::Present});
    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, resolvedColor);
    glBindSampler(static_cast<GLuint>(Unit::Bitmap), 0);
    programs.drawFullScreen();
    glBindTexture(GL_TEXTURE_2D, 0);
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
