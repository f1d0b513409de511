#include "render/gl/passes/overlay_pass.hpp"

#include <cstddef>
#include <utility>

namespace deuce::detail {

OverlayPass::Objects::Objects(const Capabilities& caps)
    : program(linkProgram(shaderSources("overlay.vert", "overlay.frag", caps))) {
    const std::uint8_t blank = 0; // Until there is text.
    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, 1, 1, 0, GL_RED, GL_UNSIGNED_BYTE, &blank);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);

    glBindVertexArray(attributes);
    glBindBuffer(GL_ARRAY_BUFFER, quads);
    GLuint location = 0;
    for (const std::size_t offset :
         {offsetof(OverlayQuad, corner), offsetof(OverlayQuad, texel), offsetof(OverlayQuad, color)}) {
        glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(OverlayQuad), bufferOffset(offset));
        glVertexAttribDivisor(location, 1);
        glEnableVertexAttribArray(location++);
    }
}

void OverlayPass::bindAtlas() const {
    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, gl->atlas);
    glBindSampler(static_cast<GLuint>(Unit::Bitmap), 0);
}

void OverlayPass::updateAtlas(const FrameOverlay& overlay) {
    const auto [first, end] = overlay.changedRows;
    if (first >= end) return;
    const int side = overlay.atlasSide;
    bindAtlas();
    if (std::exchange(gl->atlasSide, side) != side)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, side, end - first, GL_RED, GL_UNSIGNED_BYTE,
                    &overlay.glyphAtlas[static_cast<std::size_t>(first) * side]);
}

void OverlayPass::drawQuads(std::span<const OverlayQuad> quads, bool isImage) const {
    if (quads.empty()) return;
    if (!isImage) bindAtlas();
    glUniform1i(glGetUniformLocation(gl->program, "isImage"), isImage ? 1 : 0);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads.size()));
}

void OverlayPass::drawAbove(std::size_t view, const Frame& frame, Device& device) {
    const FrameOverlay& overlay = frame.overlay;
    if (overlay.quads.empty() && overlay.changedRows.first >= overlay.changedRows.second) return;
    if (!gl) gl.emplace(device.caps);
    if (view == 0) updateAtlas(overlay);

    glUseProgram(gl->program);
    glUniform2f(glGetUniformLocation(gl->program, "viewSize"), static_cast<float>(frame.size.width),
                static_cast<float>(frame.size.height));
    glBindVertexArray(gl->attributes);
    glBindBuffer(GL_ARRAY_BUFFER, gl->quads);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    std::size_t next = overlay.quadsBelowView[view];
    const std::size_t end = view + 1 < frame.views.size() ? overlay.quadsBelowView[view + 1] : overlay.quads.size();
    for (const OverlayImage& image : overlay.images) {
        if (image.quad < next || image.quad >= end) continue;
        drawQuads(overlay.quads.subspan(next, image.quad - next), false);
        device.textures.bind(Unit::Bitmap, image.bitmap,
                             {.wrapU = Material::Wrap::Clamp, .wrapV = Material::Wrap::Clamp, .filter = image.filter});
        drawQuads(overlay.quads.subspan(image.quad, 1), true);
        next = image.quad + 1;
    }
    drawQuads(overlay.quads.subspan(next, end - next), false);
    glDisable(GL_BLEND);
}

} // namespace deuce::detail
