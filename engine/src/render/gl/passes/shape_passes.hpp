#pragma once

#include "render/gl/framebuffer.hpp"
#include "render/gl/passes/batch_renderer.hpp"

namespace deuce::detail {

/// Draws all that hides what is behind it: opaque shapes, outlines, and the solid parts of transparent shapes.
void drawOpaque(BatchRenderer& renderer, const std::optional<GroundShadows>& ground, glm::ivec2 viewOrigin);

/// Blends transparent shapes and glass over `picture`, from back to front.
void drawTransparent(BatchRenderer& renderer, Framebuffer& picture);

/// Draws a light's list into the bound depth buffer.
void drawCasters(Device& device, const BatchList& casters, const GlBuffer& uniformBuffer, bool bilinear = false);

/// Whether the list's depth may change while none of its shapes moves, as a shader's may with time.
bool changesByItself(const BatchList& casters);

} // namespace deuce::detail
