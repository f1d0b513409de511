#include "render/gl/capabilities.hpp"

#include "base/message.hpp"
#include "render/gl/extras.hpp"

#include <algorithm>
#include <array>

namespace deuce::detail {

namespace {

int glLimit(GLenum name) {
    std::array<GLint, 2> values{};
    glGetIntegerv(name, values.data());
    return values[0];
}

std::string_view glText(const GLubyte* text) { return text != nullptr ? reinterpret_cast<const char*>(text) : ""; }

bool hasExtension(std::string_view name) {
    for (int index = glLimit(GL_NUM_EXTENSIONS); index-- > 0;) {
        if (glText(glGetStringi(GL_EXTENSIONS, index)) == name) return true;
    }
    return false;
}

} // namespace

Capabilities loadCapabilities(GlLoader load) {
    loadGlFunctions(load);
    Capabilities caps;
    caps.name = glText(glGetString(GL_RENDERER));
    if (hasExtension("GL_WEBGL_debug_renderer_info")) caps.name = glText(glGetString(glUnmaskedRenderer));
    for (const char* known : {"llvmpipe", "softpipe", "SwiftShader", "Software"}) {
        caps.software |= caps.name.find(known) != std::string::npos;
    }
    caps.es = glText(glGetString(GL_VERSION)).starts_with("OpenGL ES");
    caps.textureBuffers = caps.polygonMode = caps.rawBlit = !caps.es;
    caps.zeroToOneDepth = hasExtension(clipControlExtension());
    caps.sampleMasks = hasExtension(caps.es ? "GL_OES_sample_variables" : "GL_ARB_sample_shading");
    // In software it makes a fill four times slower, and blurs even a bitmap drawn at its own size.
    if (!caps.software && hasExtension("GL_EXT_texture_filter_anisotropic")) {
        caps.anisotropy = static_cast<float>(std::min(16, glLimit(glMaxTextureAnisotropy)));
    }
    std::array<float, 2> pointSizes{};
    glGetFloatv(caps.es ? glAliasedPointSizeRange : glPointSizeRange, pointSizes.data());
    caps.maxPointSize = pointSizes[1];
    caps.maxTextureSize = glLimit(GL_MAX_TEXTURE_SIZE);
    caps.maxCubeMapSize = glLimit(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    caps.maxPictureSize = std::min({glLimit(GL_MAX_RENDERBUFFER_SIZE), glLimit(GL_MAX_VIEWPORT_DIMS), 16384});
    // ES cannot tell where its samples lie, and only the pattern of four is the same everywhere.
    caps.maxSamples = std::clamp(glLimit(GL_MAX_SAMPLES), 1, caps.es ? 4 : 16);
    if (caps.textureBuffers) caps.maxBufferTexels = glLimit(glMaxTextureBufferSize);
    return caps;
}

void checkMemory(std::string_view what) {
    if (glGetError() == GL_OUT_OF_MEMORY) throw GraphicsError(message("the driver has no memory for ", what));
}

} // namespace deuce::detail
