#include "systems/cameras/cameras.hpp"

namespace deuce::detail {

namespace {

constexpr glm::vec3 defaultCameraPosition(0, 0, -5);

View viewThrough(const Camera3D::Options& lens, const Affine& world, Size size) {
    const bool orthographic = lens.orthographicHeight > 0;
    const double height = orthographic ? lens.orthographicHeight : 2 * std::tan(glm::radians(lens.fieldOfView) / 2);
    return {.eye = world.origin,
            .axes = glm::mat3(lookAtBasis(world.linear[2], world.linear[1])),
            .size = size,
            .orthographic = orthographic,
            .focalLength = static_cast<float>(size.height / height),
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

View Cameras::view(Size size) const {
    return camera.alive() ? viewOf(camera, size) : viewThrough({}, {.origin = defaultCameraPosition}, size);
}

View viewOf(Camera3D camera, Size size) {
    const NodeRef node = resolve(camera, "viewOf");
    return viewThrough(node.component<Camera3D::Options>(), node.store().world(node.index), size);
}

View viewOf(const SceneState& state, Size size) { return state.findSystem<Cameras>()->view(size); }

} // namespace deuce::detail
