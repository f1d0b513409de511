#include "app/window/glfw_window.hpp"

#include "base/message.hpp"

#include <GLFW/glfw3.h>

namespace deuce::detail {
namespace {

/// The most that X11 can express.
constexpr int longestWindowSide = 32767;

/// GLFW runs while any window lives.
int livingWindows = 0;

std::string glfwProblem() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

} // namespace

GlfwWindow::GlfwWindow(Size size, const std::string& title) {
    if (size.width > longestWindowSide || size.height > longestWindowSide) {
        throw GraphicsError(message("a window of ", size, " is past the limit of ", longestWindowSide, " a side"));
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
    handle = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (handle == nullptr) {
        const std::string problem = glfwProblem();
        if (livingWindows == 0) glfwTerminate();
        throw GraphicsError(message("the display offers no window with OpenGL 3.3 (", problem, "); install your GPU's ",
                                    "driver or Mesa (on Debian, libglx-mesa0 and libgl1-mesa-dri)"));
    }
    ++livingWindows;
}

GlfwWindow::~GlfwWindow() {
    glfwDestroyWindow(handle);
    if (--livingWindows == 0) glfwTerminate();
}

GlfwWindow::Current::Current(const GlfwWindow& window) { glfwMakeContextCurrent(window); }

GlfwWindow::Current::~Current() { glfwMakeContextCurrent(nullptr); }

} // namespace deuce::detail
