#pragma once

#include <deuce/app/window.hpp>
#include <deuce/base/error.hpp>

struct GLFWwindow;

namespace deuce::detail {

/// There is no desktop to open a window on.
class NoDisplay : public GraphicsError {
public:
    using GraphicsError::GraphicsError;
};

/// The one owner of a GLFW window with an OpenGL 3.3 core context. It starts hidden.
class GlfwWindow {
public:
    /// Throws NoDisplay, or GraphicsError for any other failure.
    GlfwWindow(Size size, const std::string& title);
    GlfwWindow(const GlfwWindow&) = delete;
    GlfwWindow& operator=(const GlfwWindow&) = delete;
    ~GlfwWindow();

    operator GLFWwindow*() const { return handle; }

    /// Whether swapBuffers() waits for the monitor. The context must be current.
    void setVsync(bool enabled);
    void swapBuffers();
    /// The address of a GL function, for a Renderer.
    static void (*load(const char* name))();

    /// Makes the context current while it lives. No context is current between uses, so that an Offscreen can draw too.
    class Current {
    public:
        explicit Current(const GlfwWindow& window);
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;
        ~Current();
    };

private:
    GLFWwindow* handle = nullptr;
    double swapPeriod = 0; ///< In seconds, where a timer stands in for vsync.
    double nextSwap = 0;
};

} // namespace deuce::detail
