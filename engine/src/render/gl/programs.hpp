#pragma once

#include "render/gl/draw_uniforms.hpp"
#include "render/gl/gl_object.hpp"
#include "render/gl/variant.hpp"

#include <map>
#include <vector>

namespace deuce::detail {

/// Throws GraphicsError with the driver's log.
GlProgram linkProgram(const ShaderSources& sources);

/// The texture unit of each sampler that the shaders name.
enum class Unit : std::uint8_t { Bitmap, Records, ShadowMap, Sky };

inline void bindTexture(Unit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

class Program {
public:
    explicit Program(GlProgram linked);

    /// Sends those that it uses. It must be the current program.
    void setUniforms(const DrawUniforms& uniforms);
    [[nodiscard]] GLuint name() const { return program; }

private:
    GlProgram program;
    std::vector<GLint> locations; ///< In the order of DrawUniforms::forEach.
};

/// Compiles each variant when it is first needed.
class Programs {
public:
    explicit Programs(const Capabilities& caps) : caps(caps) {}

    /// Makes it the current program.
    Program& use(const Variant& variant);
    /// Covers the viewport, for a current program whose vertex shader is full_screen.vert.
    void drawFullScreen() const;

private:
    const Capabilities& caps;
    std::map<Variant, Program> compiled;
    GlVertexArray noVertices;
};

} // namespace deuce::detail
