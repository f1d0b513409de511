#pragma once

#include "base/view.hpp"
#include "scene/node_access.hpp"

#include <deuce/scene/camera3d.hpp>

namespace deuce::detail {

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

private:
    SceneState& state;
    Camera3D camera;
};

View viewOf(Camera3D camera, Size size);
/// Through the scene's active camera.
View viewOf(const SceneState& state, Size size);

} // namespace deuce::detail
