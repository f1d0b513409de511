#include "pbuffer.hpp"

#include "app/offscreen/desktop/egl_context.hpp"
#include "workload.hpp"

#include <glad/gl.h>

#define EGL_NO_X11
#include <EGL/egl.h>

#include <algorithm>
#include <stdexcept>

namespace bench {

std::string openPbuffer(bool coreProfile) {
    const auto format = std::to_array<EGLint>({EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                               EGL_RED_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE});
    const auto size = std::to_array<EGLint>({EGL_WIDTH, pictureWidth, EGL_HEIGHT, pictureHeight, EGL_NONE});
    const auto core = std::to_array<EGLint>({EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE});
    auto routes = deuce::detail::eglRoutes();
    std::stable_partition(routes.begin(), routes.end(), [](const auto& route) { return !route.software; });
    for (const auto& route : routes) {
        EGLDisplay display = route.display();
        EGLConfig config = nullptr;
        EGLint found = 0;
        eglInitialize(display, nullptr, nullptr);
        eglBindAPI(EGL_OPENGL_API);
        eglChooseConfig(display, format.data(), &config, 1, &found);
        if (found == 0) continue;
        EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
        EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, coreProfile ? core.data() : nullptr);
        if (eglMakeCurrent(display, surface, surface, context) == EGL_FALSE) continue;
        gladLoadGL(eglGetProcAddress);
        return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    }
    throw std::runtime_error("no EGL device offers a pbuffer");
}

void savePbuffer(const std::string& file) {
    constexpr std::size_t rowBytes = std::size_t{4} * pictureWidth;
    std::vector<std::uint8_t> rgba(rowBytes * pictureHeight);
    for (int row = 0; row < pictureHeight; ++row) {
        glReadPixels(0, pictureHeight - 1 - row, pictureWidth, 1, GL_RGBA, GL_UNSIGNED_BYTE, &rgba[row * rowBytes]);
    }
    deuce::Bitmap({pictureWidth, pictureHeight}, rgba).save(file);
}

} // namespace bench
