#include "render/gl/extras.hpp"

#include <emscripten/emscripten.h>

// This Emscripten has no binding for the extension. It is null while the context is lost.
// clang-format off
EM_JS(void, deuceClipControl, (int zeroToOne), {
    const control = GLctx.getExtension("EXT_clip_control");
    if (!control) return;
    control.clipControlEXT(control.LOWER_LEFT_EXT, zeroToOne ? control.ZERO_TO_ONE_EXT : control.NEGATIVE_ONE_TO_ONE_EXT);
})
// clang-format on

namespace deuce::detail {

const char* clipControlExtension() { return "GL_EXT_clip_control"; }
void useZeroToOneDepth(bool enabled) { deuceClipControl(enabled ? 1 : 0); }

// WebGL's functions are linked in. It has none of the other extras, so its Capabilities never lead to these calls.

void loadGlFunctions(GlLoader /*load*/) {}
void usePolygonLines(bool /*enabled*/) {}
glm::vec2 samplePosition(int /*sample*/) { return glm::vec2(0.5F); }
void attachTextureBuffer(GLuint /*buffer*/) {}
void* mapArrayBuffer(std::size_t /*bytes*/, bool /*discard*/) { return nullptr; }
bool unmapArrayBuffer() { return false; }

} // namespace deuce::detail
