#pragma once

#include "render/gl/gl_object.hpp"
#include "render/gl/programs.hpp"

#include <glm/vec4.hpp>

#include <span>

namespace deuce::detail {

/// An array of vec4 that a vertex shader reads by index: a float texture, `tableWidth` texels wide.
class TableTexture {
public:
    /// Binds it too. `texels` fills whole rows. Throws GraphicsError, which names `what`, past the driver's limit.
    void write(Unit unit, std::span<const glm::vec4> texels, const char* what);
    void bind(Unit unit) const { bindTexture(unit, GL_TEXTURE_2D, texture); }

private:
    GlTexture texture;
    GLsizei rows = 0;
};

} // namespace deuce::detail
