#pragma once

#include <deuce/base/values.hpp>

#include <glm/mat3x3.hpp>

#include <array>

namespace deuce::detail {

/// A node's own transform: scale, then rotation, then position.
struct Pose {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// A transform with no perspective.
struct Affine {
    glm::mat3 linear{1};
    glm::vec3 origin{0};

    [[nodiscard]] glm::vec3 apply(glm::vec3 point) const { return linear * point + origin; }
    Affine operator*(const Affine& inner) const { return {linear * inner.linear, apply(inner.origin)}; }
};

/// `rotation` after `scale`.
inline glm::mat3 linearOf(glm::quat rotation, glm::vec3 scale) {
    const auto [x, y, z, w] = std::array{rotation.x, rotation.y, rotation.z, rotation.w};
    return {scale.x * glm::vec3(1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
            scale.y * glm::vec3(2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
            scale.z * glm::vec3(2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y))};
}

inline Affine affineOf(const Pose& pose) { return {linearOf(pose.rotation, pose.scale), pose.position}; }

/// Axes of length 1 and at right angles, with z along `forward` and y as near to `up` as can be. Never NaN.
glm::dmat3 lookAtBasis(glm::dvec3 forward, glm::dvec3 up);

/// The rotation that takes x, y and z to these axes.
glm::quat rotationOf(const glm::mat3& axes);

} // namespace deuce::detail
