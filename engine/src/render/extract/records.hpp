#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>

namespace deuce::detail {

/// A small round ball, which is drawn as one GL point. Read by ball_dot.vert.
struct DotRecord {
    glm::vec4 sphere;                     ///< Centre in the world, and radius.
    std::array<std::int16_t, 4> rotation; ///< x, y, z and w, times 32767.
    std::array<std::uint8_t, 4> color;    ///< sRGB.
};

/// Any other shape. Read by node.glsl.
struct ShapeRecord {
    std::array<glm::vec4, 3> axes; ///< xyz: the unit geometry's axes in the world; w: linear red, green and blue.
    glm::vec4 origin;              ///< xyz: in the world; w: alpha, from 0 to 255.
};

/// Where a shape goes in one frame.
enum class Route : std::uint8_t {
    Speck, ///< A dot too small to show a pattern, which reads its bitmap and the shadow map once.
    Dot,
    Solid,
    Mirrored,
    Clear,
    Culled,
};

inline constexpr std::size_t routeCount = 6;
/// The routes that are batched by look. Clear shapes are sorted by depth instead.
inline constexpr std::size_t batchedRoutes = 4;

/// Whether it takes DotRecords.
inline bool isPoint(Route route) { return route <= Route::Dot; }

} // namespace deuce::detail
