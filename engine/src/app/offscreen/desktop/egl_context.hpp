#pragma once

#include "render/renderer.hpp"

#include <functional>
#include <string>
#include <vector>

namespace deuce::detail {

/// One way to reach a driver with no display.
struct EglRoute {
    std::string name;
    bool software = false;
    std::function<void*()> display; ///< Gives an EGLDisplay, or null.
};

/// Every route that this machine lists.
std::vector<EglRoute> eglRoutes();

/// An OpenGL 3.3 core context with no surface.
class EglContext {
public:
    /// Takes the first route that starts, a GPU before software. Throws GraphicsError, with each one's failure.
    explicit EglContext(std::vector<EglRoute> routes = eglRoutes());
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext();

    /// Makes the context current while it lives. No context is current between uses, so windows and other threads can
    /// draw too.
    class Current {
    public:
        explicit Current(const EglContext& context);
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;
        ~Current();

    private:
        void* display;
    };

    static Renderer::GlFunction load(const char* name);
    [[nodiscard]] const std::string& route() const { return routeName; }

private:
    /// Returns what went wrong; empty if nothing did.
    std::string start(const EglRoute& route);

    void* display = nullptr;
    void* context = nullptr;
    std::string routeName;
};

} // namespace deuce::detail
