#include "app/offscreen/desktop/egl_context.hpp"

#ifdef DEUCE_HAS_EGL

#include "base/message.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>

namespace deuce::detail {
namespace {

template <class Function>
Function eglExtension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool lists(const char* extensions, std::string_view wanted) {
    return extensions != nullptr && std::string_view(extensions).find(wanted) != std::string_view::npos;
}

std::string failure(std::string_view what) { return message(what, " (EGL error ", eglGetError(), ")"); }

} // namespace

std::vector<EglRoute> eglRoutes() {
    std::vector<EglRoute> routes;
    const char* extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    const auto platformDisplay = eglExtension<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    const auto queryDevices = eglExtension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto queryString = eglExtension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    if (platformDisplay == nullptr) return routes;

    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (lists(extensions, "EGL_EXT_platform_device") && queryDevices != nullptr && queryString != nullptr) {
        queryDevices(devices.size(), devices.data(), &count);
    }
    for (EGLint index = 0; index < count; ++index) {
        EGLDeviceEXT device = devices[index];
        routes.push_back({message("device ", index),
                          lists(queryString(device, EGL_EXTENSIONS), "EGL_MESA_device_software"),
                          [=] { return platformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr); }});
    }
    if (lists(extensions, "EGL_MESA_platform_surfaceless")) {
        routes.push_back({"Mesa's surfaceless platform", true,
                          [=] { return platformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr); }});
    }
    return routes;
}

EglContext::EglContext(std::vector<EglRoute> routes) {
    std::stable_partition(routes.begin(), routes.end(), [](const EglRoute& route) { return !route.software; });
    std::string failures;
    for (const EglRoute& route : routes) {
        const std::string problem = start(route);
        routeName = route.name;
        if (problem.empty()) return;
        failures += message("\n  ", route.name, ": ", problem);
    }
    throw GraphicsError(message("no EGL driver offers OpenGL 3.3; install your GPU's driver or Mesa ",
                                "(on Debian, libegl-mesa0 and libgl1-mesa-dri)", failures));
}

std::string EglContext::start(const EglRoute& route) {
    // A display is never terminated, as every context of the process on that device shares it.
    display = route.display();
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
        return failure("it did not start");
    }
    const auto wanted =
        std::to_array<EGLint>({EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE});
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
        eglChooseConfig(display, wanted.data(), &config, 1, &found) == EGL_FALSE || found == 0) {
        return failure("it has no desktop OpenGL");
    }
    const auto version =
        std::to_array<EGLint>({EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                               EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE});
    context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    if (context == EGL_NO_CONTEXT) return failure("it has no OpenGL 3.3 core profile");
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
        std::string problem = failure("its context cannot be made current");
        eglDestroyContext(display, context);
        return problem;
    }
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    return {};
}

EglContext::~EglContext() { eglDestroyContext(display, context); }

EglContext::Current::Current(const EglContext& context) : display(context.display) {
    eglBindAPI(EGL_OPENGL_API);
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context.context) == EGL_FALSE) {
        throw GraphicsError(failure("the offscreen context cannot be made current; is another one in use?"));
    }
}

EglContext::Current::~Current() { eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT); }

Renderer::GlFunction EglContext::load(const char* name) { return eglGetProcAddress(name); }

} // namespace deuce::detail

#endif
