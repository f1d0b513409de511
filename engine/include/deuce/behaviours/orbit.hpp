#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// Lets the mouse move a camera round a point: drag to turn, use the wheel to zoom, and drag with the right or middle
/// button to pan. It starts from the camera's current position, and ignores a drag that a node's onDrag handles.
/// With an orthographic lens and no `nearPlane`, the view also includes what is behind the camera.
struct Orbit {
    glm::vec3 target{};        ///< The point that it looks at, in world space. Panning and Camera3D::frame move it.
    double spin = 0;           ///< Automatic rotation in degrees per second, while no button is held.
    double minDistance = 0;    ///< The shortest distance that the wheel zooms to, in world units.
    double maxDistance = 1e12; ///< The longest distance that the wheel zooms to.

    /// Aims the camera. Refuses a node that is no Camera3D, and a field out of range.
    void onAttach(Node node) const;
    /// Applies this tick's mouse events, if this is the scene's camera.
    void lateUpdate(Node node, const Tick& tick);
};

} // namespace deuce
