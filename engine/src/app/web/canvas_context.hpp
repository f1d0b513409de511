#pragma once

#include "render/renderer.hpp"

#include <cstdint>

namespace deuce::detail {

/// A WebGL 2 context on one of the page's canvases.
class CanvasContext {
public:
    /// On a canvas that is not shown.
    CanvasContext() : CanvasContext("#offscreen", false) {}
    /// With `keepsPicture`, the canvas can still be read after it has been shown. Throws GraphicsError.
    CanvasContext(const char* selector, bool keepsPicture);
    CanvasContext(const CanvasContext&) = delete;
    CanvasContext& operator=(const CanvasContext&) = delete;
    ~CanvasContext();

    /// Whether the browser has taken the context away, as it may when a driver resets or memory is short.
    [[nodiscard]] bool isLost() const;

    /// Makes the context current while it lives.
    class Current {
    public:
        explicit Current(const CanvasContext& context);
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;
        ~Current();

    private:
        std::intptr_t former;
    };

    /// WebGL's functions are linked in, so a Renderer loads none.
    static Renderer::GlFunction load(const char* /*name*/) { return nullptr; }

private:
    std::intptr_t handle;
};

} // namespace deuce::detail
