#include "render/gl/gl_object.hpp"

namespace deuce::detail {

GLuint makeGlObject(GlKind kind) {
    GLuint name = 0;
    switch (kind) {
    case GlKind::Buffer: glGenBuffers(1, &name); break;
    case GlKind::Texture: glGenTextures(1, &name); break;
    case GlKind::Framebuffer: glGenFramebuffers(1, &name); break;
    case GlKind::Renderbuffer: glGenRenderbuffers(1, &name); break;
    case GlKind::VertexArray: glGenVertexArrays(1, &name); break;
    case GlKind::Sampler: glGenSamplers(1, &name); break;
    case GlKind::ShaderProgram: name = glCreateProgram(); break;
    }
    return name;
}

void deleteGlObject(GlKind kind, GLuint name) {
    switch (kind) {
    case GlKind::Buffer: glDeleteBuffers(1, &name); break;
    case GlKind::Texture: glDeleteTextures(1, &name); break;
    case GlKind::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case GlKind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
    case GlKind::VertexArray: glDeleteVertexArrays(1, &name); break;
    case GlKind::Sampler: glDeleteSamplers(1, &name); break;
    case GlKind::ShaderProgram: glDeleteProgram(name); break;
    }
}

} // namespace deuce::detail
