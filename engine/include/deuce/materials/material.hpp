#pragma once

#include <deuce/materials/bitmap.hpp>

#include <optional>
#include <string_view>

namespace deuce {

namespace detail {
struct MapData;
struct ShaderData;
struct ShaderAccess;
} // namespace detail

/// How light varies across a surface.
enum class Shading : std::uint8_t {
    Smooth, ///< Follows the shape's normals.
    Flat,   ///< One tone a triangle.
    Cel,    ///< Three bands of tone, as in a cartoon.
};

/// How a bitmap is read between its pixels.
enum class Filter : std::uint8_t {
    Smooth,  ///< Blended, with mipmaps.
    Nearest, ///< Sharp squares when it is enlarged.
};

/// The other side of a surface, where it differs from the front.
struct BackFace {
    Bitmap bitmap{};      ///< Reads unmirrored from behind. None by default.
    Color color{1, 1, 1}; ///< Multiplies the bitmap.

    /// Whether both fields are equal.
    bool operator==(const BackFace&) const = default;
};

/// What a surface looks like. Shapes whose materials differ only in `color` are drawn together.
///
/// A material is physically based, as in glTF 2.0, if `roughness` is set, or if `metallic`, `transmission` or
/// `clearcoat` is above 0. The environment then lights it in place of the ambient light, and `specular`, `gloss` and
/// `reflection` are not used.
struct Material {
    /// What a picture shows outside the range 0 to 1 of u or v.
    enum class Wrap : std::uint8_t {
        Repeat, ///< The picture again.
        Clamp,  ///< Its edge pixels.
        Mirror, ///< The picture again, with every other copy mirrored.
    };

    /// How a picture is laid on a surface. The UVs are scaled, then rotated, then offset, as in glTF.
    struct Mapping {
        glm::vec2 tiling{1, 1};         ///< Times that the picture repeats along u and v.
        glm::vec2 offset{0, 0};         ///< Added to u and v.
        double rotation = 0;            ///< Of the UVs about the picture's top left, in degrees anticlockwise.
        Wrap wrapU = Wrap::Repeat;      ///< Along u.
        Wrap wrapV = Wrap::Repeat;      ///< Along v.
        Filter filter = Filter::Smooth; ///< How the picture is read between its pixels.
        int uvSet = 0;                  ///< 1 reads a model's second set of UVs, if it has one.

        /// Whether every field is equal.
        bool operator==(const Mapping&) const = default;
    };

    /// A picture that varies one property across a surface. Copies are cheap.
    class Map {
    public:
        /// No map.
        Map() = default;
        /// A map that is laid out as the material's `bitmap` is.
        Map(const Bitmap& bitmap);
        /// A map with a layout of its own.
        Map(const Bitmap& bitmap, const Mapping& mapping);

        /// Whether there is no picture.
        [[nodiscard]] bool empty() const { return data == nullptr; }
        /// The picture.
        [[nodiscard]] const Bitmap& bitmap() const;
        /// Its own layout, if it has one.
        [[nodiscard]] std::optional<Mapping> mapping() const;
        /// Whether the pictures and the layouts are equal.
        bool operator==(const Map&) const = default;

    private:
        std::shared_ptr<const detail::MapData> data;
    };

    /// GLSL that changes a surface before it is lit, with values for its uniforms. See `<deuce/shader.hpp>`.
    class Shader {
    public:
        /// No shader.
        Shader() = default;

        /// A copy with a `float`, `int` or `bool` uniform set. Throws InvalidArgument for an unknown name or another
        /// type.
        [[nodiscard]] Shader with(std::string_view name, double value) const;
        /// The same for a `vec2`.
        [[nodiscard]] Shader with(std::string_view name, glm::vec2 value) const;
        /// The same for a `vec3`.
        [[nodiscard]] Shader with(std::string_view name, glm::vec3 value) const;
        /// The same for a `vec4`.
        [[nodiscard]] Shader with(std::string_view name, glm::vec4 value) const;
        /// The same for a `vec3` or a `vec4`, which gets the colour as linear light.
        [[nodiscard]] Shader with(std::string_view name, Color value) const;
        /// The same for a `sampler2D`, which repeats and gives linear light.
        [[nodiscard]] Shader with(std::string_view name, const Bitmap& value) const;

        /// Whether there is no shader.
        [[nodiscard]] bool empty() const { return data == nullptr; }
        /// Whether the source and the uniforms' values are equal.
        bool operator==(const Shader&) const = default;

    private:
        friend struct detail::ShaderAccess;
        std::shared_ptr<const detail::ShaderData> data;
    };

    Bitmap bitmap{};                   ///< None by default. Its clear parts show what is behind.
    Color color{1, 1, 1};              ///< Multiplies the bitmap. An alpha under 1 is see-through.
    bool lit = true;                   ///< Unlit surfaces keep their own colours, and take no shadow.
    bool twoSided = false;             ///< Whether the back is drawn too.
    double specular = 0;               ///< Strength of the highlight, from 0 to 1.
    double gloss = 32;                 ///< Sharpness of the highlight, from 1 (broad) to 10,000.
    Color emissive{0, 0, 0};           ///< Light that the surface gives off. It lights nothing else.
    Shading shading = Shading::Smooth; ///< How light varies across the surface.
    bool wireframe = false;            ///< Draws the triangles' edges alone.
    double outline = 0;                ///< Width of a line round a closed, opaque shape, from 0 to 100 pixels.
    Color outlineColor{0, 0, 0};       ///< Colour of that line.
    double reflection = 0;             ///< Share of the sky, or else the background, that it mirrors: 0 to 1.
    glm::vec2 tiling{1, 1};            ///< Times that the bitmap repeats along u and v.
    glm::vec2 offset{0, 0};            ///< Added to u and v after tiling.
    Filter filter = Filter::Smooth;    ///< How the bitmap is read between its pixels.
    double alphaCutoff = 0;            ///< Above 0, alpha below it is a hole and all else is solid. At most 1.
    std::optional<BackFace> back{};    ///< A different back, which is drawn whatever `twoSided` says.
    bool castsShadow = true;           ///< Whether it blocks the light of a sun or lamp that casts shadows.

    double metallic = 0; ///< From 0, for paint, cloth or glass, to 1 for bare metal.
    std::optional<double>
        roughness{};            ///< From 0 (polished) to 1 (matt). A physically based material has 0.5 until set.
    double transmission = 0;    ///< Share of the light that passes through, as for glass: 0 to 1.
    double ior = 1.5;           ///< Index of refraction, from 1 to 1000.
    double clearcoat = 0;       ///< Strength of a layer of clear varnish, from 0 to 1.
    Map normalMap{};            ///< Tangent-space normals: red points right in the picture, and green up.
    Map metallicRoughnessMap{}; ///< Green multiplies `roughness`, and blue multiplies `metallic`.
    Map occlusionMap{};         ///< Red is the share of ambient and environment light that arrives.
    Map emissiveMap{};          ///< Multiplies `emissive`.
    Shader shader{};            ///< None by default.

    double normalScale = 1;           ///< Multiplies the slopes in `normalMap`.
    double occlusionStrength = 1;     ///< How far `occlusionMap` counts, from 0 to 1.
    double emissiveStrength = 1;      ///< Multiplies the emitted light, from 0 to a million.
    double clearcoatRoughness = 0;    ///< Roughness of the varnish, from 0 to 1.
    double clearcoatNormalScale = 1;  ///< Multiplies the slopes in `clearcoatNormalMap`.
    Map clearcoatMap{};               ///< Red multiplies `clearcoat`.
    Map clearcoatRoughnessMap{};      ///< Green multiplies `clearcoatRoughness`.
    Map clearcoatNormalMap{};         ///< As `normalMap`, for the varnish, which is otherwise smooth.
    Map transmissionMap{};            ///< Red multiplies `transmission`.
    std::optional<Mapping> mapping{}; ///< The layout of `bitmap`, in place of `tiling`, `offset` and `filter`.
    bool opaque = false;              ///< Ignores the alpha of bitmaps and vertices, and keeps that of `color` at 1.

    /// Whether every field is equal.
    bool operator==(const Material&) const = default;
};

} // namespace deuce
