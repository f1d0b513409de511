#include "systems/cameras/cameras.hpp"

namespace deuce {

using namespace detail;

namespace {

void checkLens(const Check& check, const Camera3D::Options& lens) {
    if (!(lens.fieldOfView >= 1e-6 && lens.fieldOfView < 180)) {
        check.fail(message("fieldOfView must be above 0 and under 180, got ", lens.fieldOfView));
    }
    if (lens.orthographicHeight != 0) check.range("orthographicHeight", lens.orthographicHeight, 1e-18, maxLength);
    check.range("minAspectRatio", lens.minAspectRatio, 0, 100);
    check.length("nearPlane", lens.nearPlane);
    check.length("farPlane", lens.farPlane);
    if (lens.farPlane > 0 && static_cast<float>(lens.farPlane) <= static_cast<float>(lens.nearPlane)) {
        check.fail(message("farPlane must be beyond nearPlane (", lens.nearPlane, "), got ", lens.farPlane));
    }
}

} // namespace

Node Camera3D::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    checkLens(check, options);
    const NodeRef camera = addNode(check);
    camera.component<Options>() = options;
    return camera.handle();
}

Camera3D::Options Camera3D::lens() const { return resolve(*this, "lens").component<Options>(); }

void Camera3D::setLens(const Options& lens) const {
    const NodeRef camera = resolve(*this, "setLens");
    checkLens(Check(*this, "setLens"), lens);
    camera.component<Options>() = lens;
}

std::optional<glm::vec2> Camera3D::project(glm::vec3 worldPoint, Size size) const {
    resolve(*this, "project");
    const Check check(*this, "project");
    check.finite("the point", worldPoint);
    check.size("the size", size);
    return viewOf(*this, size).project(worldPoint);
}

Camera3D::Ray Camera3D::ray(glm::vec2 pixel, Size size) const {
    resolve(*this, "ray");
    const Check check(*this, "ray");
    check.finite("the pixel", pixel);
    check.size("the size", size);
    return unitRayThrough(viewOf(*this, size), pixel);
}

std::optional<glm::vec3> Camera3D::Ray::onPlane(glm::vec3 point, glm::vec3 normal) const {
    const Check check("onPlane");
    check.finite("the point", point);
    check.finite("the normal", normal);
    if (normal == glm::vec3(0)) check.fail("the normal must not be zero");
    const glm::dvec3 unitNormal = glm::normalize(glm::dvec3(normal));
    const double slope = glm::dot(glm::dvec3(direction), unitNormal);
    if (std::abs(slope) < 1e-6) return std::nullopt; // Parallel, but for the rounding of floats.
    const double distance = glm::dot(glm::dvec3(point) - glm::dvec3(origin), unitNormal) / slope;
    const glm::dvec3 met = glm::dvec3(origin) + distance * glm::dvec3(direction);
    if (distance < 0 || !Check::isFinite(met)) return std::nullopt;
    return met;
}

} // namespace deuce
