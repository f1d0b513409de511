#pragma once

#include "base/affine.hpp"

#include <optional>

namespace deuce::detail {

/// A matrix as nodes can hold it. One that shears needs a second node inside the first.
struct SplitTransform {
    Pose outer{};
    std::optional<glm::quat> innerRotation{};
};

SplitTransform splitTransform(const glm::dmat4& matrix);

glm::dmat4 matrixOf(const SplitTransform& split);

/// From a file's right-handed frame to the engine's. Triangles keep their order of corners.
inline glm::vec3 mirrorZ(glm::vec3 vector) { return {vector.x, vector.y, -vector.z}; }

inline glm::dmat4 mirrorZ(const glm::dmat4& matrix) {
    const glm::dmat4 mirror(glm::dmat3(1, 0, 0, 0, 1, 0, 0, 0, -1));
    return mirror * matrix * mirror;
}

} // namespace deuce::detail
