#include "base/view.hpp"

namespace deuce::detail {

std::optional<glm::vec2> View::project(glm::vec3 world) const {
    const glm::dvec3 seen = toView(world);
    if (!(seen.z > 0)) return std::nullopt;
    const double zoom = orthographic ? focalLength : focalLength / seen.z;
    return glm::vec2(size.width / 2.0 + seen.x * zoom, size.height / 2.0 - seen.y * zoom);
}

Ray View::rayThrough(glm::vec2 pixel) const {
    const glm::dmat3 toWorld(axes);
    const glm::dvec3 across =
        toWorld * glm::dvec3(pixel.x - size.width / 2.0, size.height / 2.0 - pixel.y, 0) / double{focalLength};
    if (orthographic) return {glm::dvec3(eye) + across, toWorld[2]};
    return {eye, toWorld[2] + across};
}

} // namespace deuce::detail
