#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// Lets the mouse move a camera round a point: drag to turn, use the wheel to zoom, and drag with the right or middle
/// button to pan. It starts from wherever the camera is, and leaves a drag alone if a node's onDrag takes it.
struct Orbit {
    glm::vec3 target{};        ///< The point that it looks at, in world space. Panning moves it.
    double spin = 0;           ///< Degrees a second that it goes round by itself, while no button is held.
    double minDistance = 0;    ///< The nearest that the wheel comes, in world units.
    double maxDistance = 1e12; ///< The farthest that the wheel goes.

    /// Aims the camera. Refuses a node that is no Camera3D, and a field out of range.
    void onAttach(Node node) const;
    /// Applies this tick's mouse events, if this is the scene's camera.
    void lateUpdate(Node node, const Tick& tick);
};

} // namespace deuce
