#pragma once

#include "app/offscreen/desktop/egl_context.hpp"
#include "render/renderer/pictures.hpp"

#include <glad/gl.h>

#define EGL_NO_X11
#include <EGL/egl.h>

#include <array>
#include <cstring>

namespace deuce::test {

/// A renderer on an OpenGL ES context, which takes the paths that WebGL 2 does. A pbuffer stands in for the canvas.
class EsRenderer {
public:
    enum class SampleMasks : std::uint8_t { Offered, Hidden };

    explicit EsRenderer(int samples = 1, SampleMasks masks = SampleMasks::Offered)
        : display(detail::eglRoutes().back().display()) {
        hidesSampleMasks = masks == SampleMasks::Hidden;
        eglInitialize(display, nullptr, nullptr);
        eglBindAPI(EGL_OPENGL_ES_API);
        const auto wanted = std::to_array<EGLint>({EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                                   EGL_OPENGL_ES3_BIT, EGL_RED_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_NONE});
        EGLConfig config = nullptr;
        EGLint found = 0;
        eglChooseConfig(display, wanted.data(), &config, 1, &found);
        const auto size = std::to_array<EGLint>({EGL_WIDTH, view.width, EGL_HEIGHT, view.height, EGL_NONE});
        canvas = eglCreatePbufferSurface(display, config, size.data());
        const auto version = std::to_array<EGLint>({EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
        if (eglMakeCurrent(display, canvas, canvas, context) == EGL_FALSE) throw GraphicsError("no OpenGL ES 3");
        renderer = std::make_unique<detail::Renderer>(&load, samples);
    }
    EsRenderer(const EsRenderer&) = delete;
    EsRenderer& operator=(const EsRenderer&) = delete;
    ~EsRenderer() {
        renderer.reset();
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        eglDestroySurface(display, canvas);
    }

    [[nodiscard]] Bitmap capture(const Scene& scene) const {
        renderer->draw(scene, view);
        Bitmap picture = renderer->readPicture();
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return picture;
    }

    std::unique_ptr<detail::Renderer> renderer;

private:
    template <class Function>
    static Function real(const char* name) {
        return reinterpret_cast<Function>(eglGetProcAddress(name));
    }
    static const GLubyte* asGl(const char* text) { return reinterpret_cast<const GLubyte*>(text); }

    /// glad loads by desktop version numbers, and so must be told 3.3 to load all that ES 3.0 has.
    static const GLubyte* getString(GLenum name) {
        return name == GL_VERSION ? asGl("OpenGL ES 3.3") : real<PFNGLGETSTRINGPROC>("glGetString")(name);
    }
    static const GLubyte* getExtension(GLenum name, GLuint index) {
        const GLubyte* text = real<PFNGLGETSTRINGIPROC>("glGetStringi")(name, index);
        const bool isMasks = std::strcmp(reinterpret_cast<const char*>(text), "GL_OES_sample_variables") == 0;
        return isMasks && hidesSampleMasks ? asGl("") : text;
    }
    static detail::Renderer::GlFunction load(const char* name) {
        if (std::strcmp(name, "glGetString") == 0) return reinterpret_cast<detail::Renderer::GlFunction>(&getString);
        if (std::strcmp(name, "glGetStringi") == 0)
            return reinterpret_cast<detail::Renderer::GlFunction>(&getExtension);
        return eglGetProcAddress(name);
    }

    static inline bool hidesSampleMasks = false;
    EGLDisplay display;
    EGLSurface canvas = nullptr;
    EGLContext context = nullptr;
};

} // namespace deuce::test
