#include "base/affine.hpp"

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail {

glm::dmat3 lookAtBasis(glm::dvec3 forward, glm::dvec3 up) {
    const double distance = glm::length(forward);
    if (!(distance > 0) || !std::isfinite(distance)) return glm::dmat3(1);
    forward /= distance;
    // Straight down has +z at the top of the view, as if the camera had tilted there.
    for (const glm::dvec3 hint : {up, glm::dvec3(0, 0, forward.y < 0 ? 1 : -1), glm::dvec3(0, 1, 0)}) {
        const glm::dvec3 right = glm::cross(hint, forward);
        if (glm::length(right) > 1e-7 * glm::length(hint)) {
            return {glm::normalize(right), glm::cross(forward, glm::normalize(right)), forward};
        }
    }
    return glm::dmat3(1);
}

glm::quat rotationOf(const glm::mat3& axes) { return glm::normalize(glm::quat_cast(axes)); }

} // namespace deuce::detail
