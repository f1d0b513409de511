#pragma once

#include "render/gl/capabilities.hpp"
#include "render/gl/gl.hpp"

#include <glm/vec2.hpp>

namespace deuce::detail {

// The calls and names that desktop OpenGL and WebGL 2 do not share. Check the Capabilities before using one.

inline constexpr GLenum glAliasedPointSizeRange = 0x846D;
inline constexpr GLenum glFramebufferSrgb = 0x8DB9;
inline constexpr GLenum glMaxTextureAnisotropy = 0x84FF;
inline constexpr GLenum glMaxTextureBufferSize = 0x8C2B;
inline constexpr GLenum glPointSizeRange = 0x0B12;
inline constexpr GLenum glProgramPointSize = 0x8642;
inline constexpr GLenum glTextureAnisotropy = 0x84FE;
inline constexpr GLenum glTextureBuffer = 0x8C2A;
inline constexpr GLenum glTextureCubeMapSeamless = 0x884F;
inline constexpr GLenum glUnmaskedRenderer = 0x9246;

/// Throws GraphicsError if the context is too old.
void loadGlFunctions(GlLoader load);

/// The extension that useZeroToOneDepth needs.
const char* clipControlExtension();
void useZeroToOneDepth(bool enabled);
void usePolygonLines(bool enabled);
/// Within the pixel, from 0 to 1, for the bound framebuffer.
glm::vec2 samplePosition(int sample);
/// Makes the bound buffer texture read `buffer` as RGBA floats.
void attachTextureBuffer(GLuint buffer);
/// The start of the bound GL_ARRAY_BUFFER, to write to; null on failure.
void* mapArrayBuffer(std::size_t bytes, bool discard);
/// Returns whether its content survived.
bool unmapArrayBuffer();

} // namespace deuce::detail
