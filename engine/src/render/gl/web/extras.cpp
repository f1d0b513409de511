#include "render/gl/extras.hpp"

namespace deuce::detail {

// WebGL's functions are linked in. It has none of the extras, so its Capabilities never lead to these calls.

void loadGlFunctions(GlLoader /*load*/) {}
void useZeroToOneDepth(bool /*enabled*/) {}
void usePolygonLines(bool /*enabled*/) {}
glm::vec2 samplePosition(int /*sample*/) { return glm::vec2(0.5F); }
void attachTextureBuffer(GLuint /*buffer*/) {}
void* mapArrayBuffer(std::size_t /*bytes*/, bool /*discard*/) { return nullptr; }
bool unmapArrayBuffer() { return false; }

} // namespace deuce::detail
