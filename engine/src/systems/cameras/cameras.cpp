#include "systems/cameras/cameras.hpp"

#include <algorithm>

namespace deuce::detail {

namespace {

constexpr glm::vec3 defaultCameraPosition(0, 0, -5);

/// In heights of the view. That takes in a floor seen from half a degree above, and leaves floats precise enough.
constexpr double orbitPullBack = 64;

View viewThrough(const Camera3D::Options& lens, const Affine& world, Size size) {
    const bool orthographic = lens.orthographicHeight > 0;
    const double height = orthographic ? lens.orthographicHeight : 2 * std::tan(glm::radians(lens.fieldOfView) / 2);
    const bool narrow = size.width < lens.minAspectRatio * size.height;
    return {.eye = world.origin,
            .axes = glm::mat3(lookAtBasis(world.linear[2], world.linear[1])),
            .size = size,
            .orthographic = orthographic,
            .focalLength = static_cast<float>((narrow ? size.width / lens.minAspectRatio : size.height) / height),
            .nearPlane = static_cast<float>(lens.nearPlane),
            .farPlane = static_cast<float>(lens.farPlane)};
}

} // namespace

Camera3D Cameras::active() {
    if (!camera.alive()) {
        // It has no parent, so moving or emptying the root leaves the view alone.
        const NodeRef added = addNode(state, none, NodeAccess::typeOf<Camera3D>(), {});
        added.component<Camera3D::Options>() = {};
        state.store.setPosition(added.index, defaultCameraPosition, Move::Jump);
        camera = added.handle().as<Camera3D>();
    }
    return camera;
}

void Cameras::setActive(Camera3D camera) {
    if (&resolve(camera, "setCamera").state != &state)
        Check("setCamera").fail(pathOf(camera) + " belongs to another scene");
    this->camera = camera;
}

void Cameras::setReferenceHeight(double pixels) {
    if (pixels != 0) Check("setReferenceHeight").range("the height in pixels", pixels, 16, 16384);
    referenceHeight = pixels;
}

View Cameras::view(Size size) const {
    return camera.alive() ? viewOf(camera, size) : viewThrough({}, {.origin = defaultCameraPosition}, size);
}

View viewOf(Camera3D camera, Size size) {
    const NodeRef node = resolve(camera, "viewOf");
    const auto& lens = node.component<Camera3D::Options>();
    View view = viewThrough(lens, node.store().world(node.index), size);
    // With no perspective, an orbit's radius means nothing to the user, so it must not cut through the scene.
    if (view.orthographic && lens.nearPlane == 0 && orbitTarget(node) != nullptr) {
        view.pullBack = static_cast<float>(std::min(orbitPullBack * lens.orthographicHeight, maxLength));
        view.eye -= view.pullBack * view.axes[2];
        if (view.farPlane > 0) view.farPlane += view.pullBack;
    }
    return view;
}

Camera3D::Ray unitRayThrough(const View& view, glm::vec2 pixel) {
    const Ray ray = view.rayThrough(pixel);
    return {ray.origin, glm::normalize(ray.direction)};
}

glm::vec3* orbitTarget(const NodeRef& camera) {
    const auto* link = camera.store().findComponent<OrbitLink>(camera.index);
    return link != nullptr ? link->target(camera.handle()) : nullptr;
}

View viewOf(const SceneState& state, Size size) { return state.findSystem<Cameras>()->view(size); }

} // namespace deuce::detail
