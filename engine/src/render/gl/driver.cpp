#include "render/gl/driver.hpp"

#include "base/message.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>

namespace deuce::detail {
namespace {

int glLimit(GLenum name) {
    std::array<GLint, 2> values{};
    glGetIntegerv(name, values.data());
    return values[0];
}

} // namespace

Driver loadDriver(void (*(*load)(const char*))()) {
    const int version = gladLoadGL(load);
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        throw GraphicsError(message("OpenGL 3.3 is needed, but the driver offers ", GLAD_VERSION_MAJOR(version), ".",
                                    GLAD_VERSION_MINOR(version)));
    }
    Driver driver;
    driver.name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    for (const char* known : {"llvmpipe", "softpipe", "SwiftShader", "Software"}) {
        driver.software |= driver.name.find(known) != std::string::npos;
    }
    driver.zeroToOneDepth = GLAD_GL_ARB_clip_control != 0;
    driver.sampleMasks = GLAD_GL_ARB_sample_shading != 0;
    // In software it makes a fill four times slower, and blurs even a bitmap drawn at its own size.
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0 && !driver.software) {
        driver.anisotropy = static_cast<float>(std::min(16, glLimit(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT)));
    }
    std::array<float, 2> pointSizes{};
    glGetFloatv(GL_POINT_SIZE_RANGE, pointSizes.data());
    driver.widestPoint = pointSizes[1];
    driver.widestTexture = glLimit(GL_MAX_TEXTURE_SIZE);
    driver.widestCubeMap = glLimit(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    driver.widestPicture = std::min({glLimit(GL_MAX_RENDERBUFFER_SIZE), glLimit(GL_MAX_VIEWPORT_DIMS), 16384});
    driver.mostSamples = std::clamp(glLimit(GL_MAX_SAMPLES), 1, 16);
    driver.mostBufferTexels = glLimit(GL_MAX_TEXTURE_BUFFER_SIZE);
    return driver;
}

void checkMemory(std::string_view what) {
    if (glGetError() == GL_OUT_OF_MEMORY) throw GraphicsError(message("the driver has no memory for ", what));
}

} // namespace deuce::detail
