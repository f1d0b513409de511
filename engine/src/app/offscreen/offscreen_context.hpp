#pragma once

#if defined(__EMSCRIPTEN__)
#include "app/web/canvas_context.hpp"
#elif defined(DEUCE_HAS_EGL)
#include "app/offscreen/desktop/egl_context.hpp"
#else
#include "app/window/desktop/glfw_window.hpp"
#endif

namespace deuce::detail {

// An OffscreenContext is a GL context that shows nothing. It has a guard Current, and a function load.

#if defined(__EMSCRIPTEN__)
using OffscreenContext = CanvasContext;
#elif defined(DEUCE_HAS_EGL)
using OffscreenContext = EglContext;
#else
/// Windows and macOS have no EGL, so this is a window that stays hidden.
struct OffscreenContext : GlfwWindow {
    OffscreenContext() : GlfwWindow({16, 16}, "Deuce") {}
};
#endif

} // namespace deuce::detail
