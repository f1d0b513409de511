#include "render/gl/passes/text_pass.hpp"

#include "render/gl/programs.hpp"

namespace deuce::detail {

TextPass::Objects::Objects(int atlasSide, const Capabilities& caps) : program(linkProgram(shaderSources("text.vert", "text.frag", caps))) {
    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlasSide, atlasSide, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);

    glBindVertexArray(attributes);
    glBindBuffer(GL_ARRAY_BUFFER, quads);
    GLuint location = 0;
    for (const auto& [floats, offset] :
         {std::pair{4, offsetof(TextQuad, corner)}, {2, offsetof(TextQuad, texel)}, {4, offsetof(TextQuad, color)}}) {
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(TextQuad), bufferOffset(offset));
        glVertexAttribDivisor(location, 1);
        glEnableVertexAttribArray(location++);
    }
}

void TextPass::draw(const Overlay& overlay, Size size, const Capabilities& caps) {
    const std::span<const TextQuad> quads = overlay.quads;
    if (quads.empty() && overlay.changedRows.first >= overlay.changedRows.second) return;
    if (!gl) gl.emplace(overlay.atlasSide, caps);

    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, gl->atlas);
    glBindSampler(static_cast<GLuint>(Unit::Bitmap), 0);
    if (const auto [first, end] = overlay.changedRows; first < end) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, overlay.atlasSide, end - first, GL_RED, GL_UNSIGNED_BYTE,
                        &overlay.glyphAtlas[static_cast<std::size_t>(first) * overlay.atlasSide]);
    }
    if (quads.empty()) return;
    glUseProgram(gl->program);
    glUniform2f(glGetUniformLocation(gl->program, "viewSize"), static_cast<float>(size.width),
                static_cast<float>(size.height));
    glBindVertexArray(gl->attributes);
    glBindBuffer(GL_ARRAY_BUFFER, gl->quads);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(), GL_STREAM_DRAW);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads.size()));
    glDisable(GL_BLEND);
}

} // namespace deuce::detail
