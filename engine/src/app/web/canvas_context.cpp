#include "app/web/canvas_context.hpp"

#include <deuce/base/error.hpp>

#include <emscripten/html5.h>

namespace deuce::detail {

CanvasContext::CanvasContext(const char* selector, bool keepsPicture) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    // The renderer has buffers of its own, and the canvas only gets the finished picture.
    attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
    attributes.preserveDrawingBuffer = keepsPicture;
    handle = emscripten_webgl_create_context(selector, &attributes);
    if (handle <= 0) {
        throw GraphicsError(
            "this browser offers no WebGL 2. Turn on its hardware acceleration, or try another browser");
    }
    // Emscripten turns on every extension but this one, which tells the renderer whether it draws in software.
    emscripten_webgl_enable_extension(handle, "WEBGL_debug_renderer_info");
}

CanvasContext::~CanvasContext() { emscripten_webgl_destroy_context(handle); }

bool CanvasContext::isLost() const { return emscripten_is_webgl_context_lost(handle) != EM_FALSE; }

CanvasContext::Current::Current(const CanvasContext& context) : former(emscripten_webgl_get_current_context()) {
    emscripten_webgl_make_context_current(context.handle);
}

CanvasContext::Current::~Current() { emscripten_webgl_make_context_current(former); }

} // namespace deuce::detail
