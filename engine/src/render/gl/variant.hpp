#pragma once

#include "render/gl/capabilities.hpp"
#include "resources/shaders/shader.hpp"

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
    FineCascade, BilinearShadows, Disc, IgnoresAlpha, NearestTexel, SecondUvs, VertexTangents, Physical, Clearcoat,
    Glass, SlabGlass, LensGlass, UserSurface, Displaced, NormalFollows, SizedRecords, Exposed, ToneMapped,
    Skinned, Morphed, Reflects, Sky, Emissive, UvTransform, Fog,
    // clang-format on
};

/// One program's share of the shaders.
struct Variant {
    ShaderKind kind = ShaderKind::Mesh;
    std::uint64_t features = 0;
    int directionalLights = 0;
    int localLights = 0;
    int samples = 1;                 ///< Above 1 if the fragment shader decides which of them it covers.
    std::uint32_t shadowedLamps = 0; ///< A bit for each light.
    std::uint32_t maps = 0;          ///< A bit for each of mapFields.
    std::shared_ptr<const ShaderCode> userCode{};

    void set(Feature feature, bool on = true) { features |= std::uint64_t{on ? 1U : 0U} << static_cast<int>(feature); }
    [[nodiscard]] bool has(Feature feature) const { return (features >> static_cast<int>(feature) & 1U) != 0; }
    [[nodiscard]] auto fields() const {
        return std::tie(kind, features, directionalLights, localLights, samples, shadowedLamps, maps, userCode);
    }
    bool operator<(const Variant& other) const { return fields() < other.fields(); }
};

struct ShaderSources {
    std::string vertex;
    std::string fragment;
};

/// The whole text of a variant's two shaders, in the dialect of GLSL that the context takes.
ShaderSources shaderSources(const Variant& variant, const Capabilities& caps);

/// A compiler's log, with the places in the user's code given as `name:line`, and the user's own names.
std::string inUsersTerms(std::string_view log, const ShaderCode& code);

/// The text of two files of shaders/ that have no variants.
ShaderSources shaderSources(std::string_view vertexFile, std::string_view fragmentFile, const Capabilities& caps);

} // namespace deuce::detail
