#pragma once

// The renderer uses the part of OpenGL 3.3 that OpenGL ES 3.0 and WebGL 2 share. Anything else is in extras.hpp.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif
