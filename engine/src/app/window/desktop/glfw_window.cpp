#include "app/window/desktop/glfw_window.hpp"

#include "base/message.hpp"
#include "platform/process.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace deuce::detail {
namespace {

/// The most that X11 can express.
constexpr int maxWindowSide = 32767;

/// GLFW runs while any window lives.
int openWindows = 0;

std::string glfwProblem() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// Of the fastest monitor, in hertz.
int refreshRate() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    int fastest = 0;
    for (int index = 0; index < count; ++index) {
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitors[index])) fastest = std::max(fastest, mode->refreshRate);
    }
    return fastest > 0 ? fastest : 60;
}

} // namespace

GlfwWindow::GlfwWindow(Size size, const std::string& title) {
    if (size.width > maxWindowSide || size.height > maxWindowSide) {
        throw GraphicsError(message("a window of ", size, " is past the limit of ", maxWindowSide, " a side"));
    }
    if (glfwInit() == GLFW_FALSE) throw NoDisplay(message("there is no display (", glfwProblem(), ")"));
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // The renderer has buffers of its own, and the window only gets the finished picture.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    keepGamepadLibraryLoaded();
    handle = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (handle == nullptr) {
        const std::string problem = glfwProblem();
        if (openWindows == 0) glfwTerminate();
        throw GraphicsError(message("the display offers no window with OpenGL 3.3 (", problem, "); install your GPU's ",
                                    "driver or Mesa (on Debian, libglx-mesa0 and libgl1-mesa-dri)"));
    }
    ++openWindows;
}

GlfwWindow::~GlfwWindow() {
    glfwDestroyWindow(handle);
    if (--openWindows == 0) glfwTerminate();
}

void GlfwWindow::setVsync(bool enabled) {
    // On Wayland a synchronised swap blocks for as long as the window is hidden, which would stop the scene.
    // Wayland never tears, so a timer does as well.
    swapPeriod = enabled && onWayland() ? 1.0 / refreshRate() : 0;
    glfwSwapInterval(enabled && !onWayland() ? 1 : 0);
}

void GlfwWindow::swapBuffers() {
    glfwSwapBuffers(handle);
    if (swapPeriod == 0) return;
    const double now = glfwGetTime();
    nextSwap = std::clamp(nextSwap + swapPeriod, now, now + swapPeriod);
    std::this_thread::sleep_for(std::chrono::duration<double>(nextSwap - now));
}

void (*GlfwWindow::load(const char* name))() { return glfwGetProcAddress(name); }

GlfwWindow::Current::Current(const GlfwWindow& window) { glfwMakeContextCurrent(window); }

GlfwWindow::Current::~Current() { glfwMakeContextCurrent(nullptr); }

} // namespace deuce::detail
