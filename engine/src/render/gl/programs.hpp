#pragma once

#include "render/gl/gl_object.hpp"

#include <map>
#include <string_view>
#include <tuple>

namespace deuce::detail {

/// Links two files of shaders/, with `preamble` after the version line of each. Throws GraphicsError with the log.
GlProgram linkProgram(std::string_view vertexFile, std::string_view fragmentFile, std::string_view preamble = {});

/// The texture unit of each sampler that the shaders name.
enum class Unit : std::uint8_t { Bitmap, Records, ShadowMap, Sky };

inline void bindTexture(Unit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

/// The pair of shader files.
enum class Stage : std::uint8_t { Mesh, Line, BallDot, BallQuad, Sky };

/// Each is a macro in the shaders, so that a plain material pays for none of the others.
enum class Feature : std::uint8_t {
    // clang-format off
    Orthographic, Textured, Tinted, Painted, Billboard, Outline, ShowsBack, HidesFront, AlphaTested, CutOut, Stippled,
    Speck, Lit, LitByFace, FlatShaded, CelShaded, Shiny, Shadowed, Reflects, Sky, Glows, Tiled, Fog,
    // clang-format on
};

struct Variant {
    Stage stage = Stage::Mesh;
    std::uint32_t features = 0;
    int suns = 0;
    int lamps = 0;
    int samples = 1; ///< That a ball must cover by itself.

    void set(Feature feature, bool on = true) {
        features |= static_cast<std::uint32_t>(on) << static_cast<int>(feature);
    }
    bool operator<(const Variant& other) const {
        return std::tie(stage, features, suns, lamps, samples) <
               std::tie(other.stage, other.features, other.suns, other.lamps, other.samples);
    }
};

struct Program {
    GlProgram name;
    GLint material = -1;
    GLint batch = -1;
};

/// Compiles each variant when it is first needed.
class Programs {
public:
    /// Makes it the current program.
    const Program& use(const Variant& variant);

private:
    std::map<Variant, Program> compiled;
};

} // namespace deuce::detail
