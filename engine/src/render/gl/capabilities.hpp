#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace deuce::detail {

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char*);

/// What the current context offers beyond WebGL 2, and its limits.
struct Capabilities {
    std::string name;
    bool software = false;
    bool es = false;             ///< Whether it is OpenGL ES or WebGL, and takes GLSL ES.
    bool zeroToOneDepth = false; ///< With it, a float depth buffer is equally precise at every distance.
    bool sampleMasks = false;    ///< Without them, a ray-cast ball's edge is smoothed by alpha to coverage.
    bool textureBuffers = false; ///< With buffer mapping. Without them, records are copied to a 2D texture.
    bool polygonMode = false;    ///< Without it, a wireframe is a mesh of lines.
    bool rawBlit = false;        ///< Whether a blit can copy sRGB bytes as they are. Without it, a shader presents.
    float anisotropy = 1;
    float maxPointSize = 1;
    int maxTextureSize = 0;
    int maxCubeMapSize = 0;
    int maxPictureSize = 0;
    int maxSamples = 1;
    std::size_t maxBufferTexels = 0;
};

/// Loads GL for the current context; on the web `load` is null. Throws GraphicsError below OpenGL 3.3 or ES 3.0.
Capabilities loadCapabilities(GlLoader load);

/// Throws GraphicsError, naming `what`, if the driver has run out of memory.
void checkMemory(std::string_view what);

} // namespace deuce::detail
