#include "render/gl/passes/text_pass.hpp"

#include "render/gl/programs.hpp"

namespace deuce::detail {

TextPass::Objects::Objects() : program(linkProgram("text.vert", "text.frag")) {
    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GlyphAtlas::side, GlyphAtlas::side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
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

void TextPass::draw(SceneState& state, const View& view, float pixelRatio) {
    const std::span<const TextQuad> quads = layout.layOut(state, view, pixelRatio);
    if (quads.empty()) return;
    if (!gl) gl.emplace();

    bindTexture(Unit::Bitmap, GL_TEXTURE_2D, gl->atlas);
    glBindSampler(static_cast<GLuint>(Unit::Bitmap), 0);
    if (const auto [first, end] = layout.atlas.takeChangedRows(); first < end) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, GlyphAtlas::side, end - first, GL_RED, GL_UNSIGNED_BYTE,
                        &layout.atlas.coverage()[static_cast<std::size_t>(first) * GlyphAtlas::side]);
    }
    glUseProgram(gl->program);
    glUniform2f(glGetUniformLocation(gl->program, "viewSize"), static_cast<float>(view.size.width),
                static_cast<float>(view.size.height));
    glBindVertexArray(gl->attributes);
    glBindBuffer(GL_ARRAY_BUFFER, gl->quads);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(), GL_STREAM_DRAW);

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads.size()));
    glDisable(GL_BLEND);
}

} // namespace deuce::detail
