#pragma once

#include "render/gl/capabilities.hpp"

#include <cstdint>
#include <string>
#include <tuple>

namespace deuce::detail {

/// The pair of shader files.
enum class ShaderKind : std::uint8_t { Mesh, Line, BallPoint, BallQuad, Sky, Present };

/// Each is a macro in the shaders, so that a plain material pays for none of the others.
enum class Feature : std::uint8_t {
    // clang-format off
    Orthographic, Textured, VertexColors, OverrideColor, Billboard, Outline, EdgeLines, ShowsBack, HidesFront,
    AlphaTested, CutOut, Dithered, Blended, TinyPoint, Lit, LitByFace, FlatShaded, CelShaded, Specular, Shadowed,
    Reflects, Sky, Emissive, UvTransform, Fog,
    // clang-format on
};

/// One program's share of the shaders.
struct Variant {
    ShaderKind kind = ShaderKind::Mesh;
    std::uint64_t features = 0;
    int directionalLights = 0;
    int localLights = 0;
    int samples = 1; ///< Above 1 if the fragment shader decides which of them it covers.

    void set(Feature feature, bool on = true) { features |= std::uint64_t{on ? 1U : 0U} << static_cast<int>(feature); }
    [[nodiscard]] bool has(Feature feature) const { return (features >> static_cast<int>(feature) & 1U) != 0; }
    [[nodiscard]] auto fields() const { return std::tie(kind, features, directionalLights, localLights, samples); }
    bool operator<(const Variant& other) const { return fields() < other.fields(); }
};

struct ShaderSources {
    std::string vertex;
    std::string fragment;
};

/// The whole text of a variant's two shaders, in the dialect of GLSL that the context takes.
ShaderSources shaderSources(const Variant& variant, const Capabilities& caps);

/// The same for two files of shaders/ that have no variants.
ShaderSources shaderSources(std::string_view vertexFile, std::string_view fragmentFile, const Capabilities& caps);

} // namespace deuce::detail
