#pragma once

#include <deuce/base/mixed_vectors.hpp>

#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>

namespace deuce {

/// An sRGB colour. Every channel runs from 0 to 1.
struct Color {
    float r = 0; ///< Red.
    float g = 0; ///< Green.
    float b = 0; ///< Blue.
    float a = 1; ///< Opacity: 0 is transparent and 1 is opaque.

    /// Whether all four channels are equal.
    bool operator==(const Color&) const = default;
};

/// The size of a picture or a view.
struct Size {
    int width = 0;  ///< In pixels.
    int height = 0; ///< In pixels.

    /// Whether both sides are equal.
    bool operator==(const Size&) const = default;
};

/// An axis-aligned box in world space.
struct Bounds {
    glm::vec3 min{}; ///< The corner with the lowest x, y and z.
    glm::vec3 max{}; ///< The corner with the highest x, y and z.
};

/// One step of a scene's clock.
struct Tick {
    std::int64_t index = 0; ///< Counts from 1.
    double time = 0;        ///< Scene time at the tick's end, in seconds.
    double dt = 0;          ///< The tick's length, in seconds.
};

} // namespace deuce
