#pragma once

#include "base/view.hpp"
#include "scene/node_access.hpp"

#include <deuce/scene/camera3d.hpp>

namespace deuce::detail {

/// The component of a camera that has had an Orbit.
struct OrbitLink {
    /// The Orbit's target, or null once it is detached.
    glm::vec3* (*target)(Node camera) = nullptr;
};

/// Null unless the camera has an Orbit.
glm::vec3* orbitTarget(const NodeRef& camera);

/// Knows which camera the scene is seen through.
class Cameras final : public System {
public:
    explicit Cameras(SceneState& state) : state(state) {}

    /// Adds a default camera if there is none, or the active one was removed.
    Camera3D active();
    void setActive(Camera3D camera);
    [[nodiscard]] bool isActive(Node node) const { return camera == node; }
    /// What active() would see. It adds no camera.
    [[nodiscard]] View view(Size size) const;
    void setReferenceHeight(double pixels);
    /// What sizes in pixels are multiplied by, in a view of `size` on a display that asks for `displayRatio`.
    [[nodiscard]] double pixelRatio(Size size, double displayRatio) const {
        return referenceHeight > 0 ? size.height / referenceHeight : displayRatio;
    }

private:
    SceneState& state;
    Camera3D camera;
    double referenceHeight = 0;
};

View viewOf(Camera3D camera, Size size);
/// Through the scene's active camera.
View viewOf(const SceneState& state, Size size);
Camera3D::Ray unitRayThrough(const View& view, glm::vec2 pixel);

} // namespace deuce::detail
