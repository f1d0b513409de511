#pragma once

#include "base/affine.hpp"

#include <optional>

namespace deuce::detail {

struct Ray {
    glm::dvec3 origin{};
    glm::dvec3 direction{}; ///< Goes one unit deeper into the view for each unit of its parameter.
};

/// What a camera sees in a picture of some size. View space has x right, y up and z ahead.
struct View {
    glm::vec3 eye{};
    glm::mat3 axes{1}; ///< View space's axes, in the world.
    Size size{};
    bool orthographic = false;
    float focalLength = 1; ///< Pixels a unit: at depth 1, or at any depth if orthographic.
    float nearPlane = 0;   ///< 0 where it is left to fit.
    float farPlane = 0;    ///< 0 where it is left to fit.
    float pullBack = 0; ///< How far `eye` is behind the camera, for an orthographic view that includes what is there.

    bool operator==(const View&) const = default;

    [[nodiscard]] glm::dvec3 toView(glm::vec3 world) const {
        return (glm::dvec3(world) - glm::dvec3(eye)) * glm::dmat3(axes);
    }
    /// In pixels from the top left. Empty behind the camera.
    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 world) const;
    /// In world space, from depth 0.
    [[nodiscard]] Ray rayThrough(glm::vec2 pixel) const;
};

} // namespace deuce::detail
