#pragma once

#include <string>

namespace deuce::detail {

/// What the current context's driver can do.
struct Driver {
    std::string name;
    bool software = false;
    bool zeroToOneDepth = false; ///< With it, a float depth buffer is equally precise at every distance.
    bool sampleMasks = false;    ///< Without them, a ray-cast ball's edge is not smoothed.
    float anisotropy = 1;
    float widestPoint = 1;
    int widestTexture = 0;
    int widestCubeMap = 0;
    int widestPicture = 0;
    int mostSamples = 1;
    std::size_t mostBufferTexels = 0;
};

/// Loads GL for the current context. Throws GraphicsError below OpenGL 3.3.
Driver loadDriver(void (*(*load)(const char*))());

/// Throws GraphicsError, naming `what`, if the driver has run out of memory.
void checkMemory(std::string_view what);

} // namespace deuce::detail
