#include "render/gl/extras.hpp"

#include "base/message.hpp"

namespace deuce::detail {

void loadGlFunctions(GlLoader load) {
    const int version = gladLoadGL(load);
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        throw GraphicsError(message("OpenGL 3.3 is needed, but the driver offers ", GLAD_VERSION_MAJOR(version), ".",
                                    GLAD_VERSION_MINOR(version)));
    }
}

const char* clipControlExtension() { return "GL_ARB_clip_control"; }

void useZeroToOneDepth(bool enabled) {
    glClipControl(GL_LOWER_LEFT, enabled ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

void usePolygonLines(bool enabled) { glPolygonMode(GL_FRONT_AND_BACK, enabled ? GL_LINE : GL_FILL); }

glm::vec2 samplePosition(int sample) {
    glm::vec2 position{};
    glGetMultisamplefv(GL_SAMPLE_POSITION, sample, &position.x);
    return position;
}

void attachTextureBuffer(GLuint buffer) { glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer); }

void* mapArrayBuffer(std::size_t bytes, bool discard) {
    const GLbitfield access = GL_MAP_WRITE_BIT | (discard ? GL_MAP_INVALIDATE_BUFFER_BIT : 0);
    return glMapBufferRange(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(bytes), access);
}

bool unmapArrayBuffer() { return glUnmapBuffer(GL_ARRAY_BUFFER) == GL_TRUE; }

} // namespace deuce::detail
