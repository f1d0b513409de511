#pragma once

#include "render/gl/draw_uniforms.hpp"
#include "render/gl/gl_object.hpp"
#include "render/gl/variant.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <vector>

namespace deuce::detail {

/// Throws GraphicsError with the driver's log.
GlProgram linkProgram(const ShaderSources& sources);

/// Has every renderer call `observer` with each variant that it links. Set it before any renderer is made.
void observeLinkedVariants(void (*observer)(const Variant&));

/// The texture unit of each sampler that the shaders name.
enum class Unit : std::uint8_t {
    Bitmap,
    Records,
    ShadowMap,
    Sky,
    Environment,
    BrdfTable,
    Backdrop,
    LampShadowMap,
    Poses,
    MorphTargets,
    FirstMap = 16,         ///< And one more for each further map in mapFields.
    FirstUserSampler = 24, ///< The same for the samplers of a user's shader.
};

inline Unit unitAfter(Unit first, std::size_t steps) {
    return static_cast<Unit>(static_cast<std::size_t>(first) + steps);
}

inline void bindTexture(Unit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

class ShaderProgram {
public:
    ShaderProgram(GlProgram linked, const Variant& variant);

    /// Sends those that it uses. It must be the current program.
    void setUniforms(const DrawUniforms& uniforms);
    /// For map number `index` of mapFields.
    void setMapping(std::size_t index, const Material::Mapping& mapping) const;
    /// Those of `code`, which this was compiled from. One that has no value is set to zero.
    void setUserUniforms(const ShaderCode& code, const ShaderData& shader, float time) const;
    [[nodiscard]] GLuint name() const { return program; }

private:
    GlProgram program;
    std::vector<GLint> locations; ///< In the order of DrawUniforms::forEach.
    std::array<std::array<GLint, 2>, mapFields.size()> mappingLocations{};
    std::vector<GLint> userLocations; ///< In the order of ShaderCode::uniforms, and then that of the time.
};

/// Compiles each variant when it is first needed.
class Programs {
public:
    explicit Programs(const Capabilities& caps) : caps(caps) {}

    /// Makes it the current program.
    ShaderProgram& use(const Variant& variant);
    /// Starts a frame in which compiling should stop after `budget`, if one is given.
    void limitCompiling(std::optional<std::chrono::milliseconds> budget);
    /// Whether the variant is new, and the frame has used up its budget. Each frame may compile at least one.
    [[nodiscard]] bool mustWait(const Variant& variant) const;
    /// Covers the viewport, for a current program whose vertex shader is full_screen.vert.
    void drawFullScreen() const;
    /// Drops the programs of users' shaders that are gone, or were reloaded.
    void dropUnused();
    /// Reads again the file of each user's shader that has been drawn. One that now fails is kept as it was, with a
    /// warning.
    void reloadChangedShaders();

private:
    [[nodiscard]] GlProgram link(const Variant& variant) const;

    const Capabilities& caps;
    std::map<Variant, ShaderProgram> compiled;
    GlVertexArray noVertices;
    std::optional<std::chrono::steady_clock::time_point> deadline;
    std::size_t compiledBeforeFrame = 0;
};

} // namespace deuce::detail
