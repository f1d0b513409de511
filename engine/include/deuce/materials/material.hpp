#pragma once

#include <deuce/materials/bitmap.hpp>

#include <optional>

namespace deuce {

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
struct Material {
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
    bool castsShadow = true;           ///< Whether it blocks the sun.

    /// Whether every field is equal.
    bool operator==(const Material&) const = default;
};

} // namespace deuce
