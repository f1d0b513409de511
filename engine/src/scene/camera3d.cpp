#include "scene/node_access.hpp"
#include "scene/view.hpp"

namespace deuce {

using namespace detail;

namespace {

void checkLens(const Check& check, const Camera3D::Options& lens) {
    if (!(lens.fieldOfView >= 1e-6 && lens.fieldOfView < 180)) {
        check.fail(message("fieldOfView must be above 0 and under 180, got ", lens.fieldOfView));
    }
    if (lens.orthographicHeight != 0) check.range("orthographicHeight", lens.orthographicHeight, 1e-18, largestLength);
    check.length("nearPlane", lens.nearPlane);
    check.length("farPlane", lens.farPlane);
    if (lens.farPlane > 0 && static_cast<float>(lens.farPlane) <= static_cast<float>(lens.nearPlane)) {
        check.fail(message("farPlane must be beyond nearPlane (", lens.nearPlane, "), got ", lens.farPlane));
    }
}

} // namespace

Node Camera3D::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, kind, name);
    checkLens(check, options);
    const NodeRef camera = addNode(check);
    camera.settings<Options>() = options;
    return camera.handle();
}

Camera3D::Options Camera3D::lens() const { return resolve(*this, "lens").settings<Options>(); }

void Camera3D::setLens(const Options& lens) const {
    const NodeRef camera = resolve(*this, "setLens");
    checkLens(Check(*this, "setLens"), lens);
    camera.settings<Options>() = lens;
}

std::optional<glm::vec2> Camera3D::project(glm::vec3 worldPoint, Size size) const {
    resolve(*this, "project");
    const Check check(*this, "project");
    check.finite("the point", worldPoint);
    check.size("the size", size);
    return viewOf(*this, size).project(worldPoint);
}

View detail::viewOf(Camera3D camera, Size size) {
    const NodeRef node = resolve(camera, "viewOf");
    const auto& lens = node.settings<Camera3D::Options>();
    const Affine world = node.store().world(node.index);
    const bool orthographic = lens.orthographicHeight > 0;
    const double height = orthographic ? lens.orthographicHeight : 2 * std::tan(glm::radians(lens.fieldOfView) / 2);
    return {.eye = world.origin,
            .axes = glm::mat3(axesFacing(world.linear[2], world.linear[1])),
            .size = size,
            .orthographic = orthographic,
            .focalLength = static_cast<float>(size.height / height),
            .nearPlane = static_cast<float>(lens.nearPlane),
            .farPlane = static_cast<float>(lens.farPlane)};
}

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

} // namespace deuce
