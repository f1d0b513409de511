#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// Pulls a node, usually a camera, after another on a spring that never overshoots. It rests once that one is removed.
struct Follow {
    Node target{};                ///< The node to follow, in the same scene.
    glm::vec3 offset{0, 2, -5};   ///< Where to be from the target, in world units.
    double lag = 0.3;             ///< Seconds that it trails a target of steady speed. At 0 it is rigid.
    bool lookAtTarget = true;     ///< Whether it turns to face the target.
    bool turnsWithTarget = false; ///< Whether `offset` is along the target's own axes, as for a chase camera.
    glm::dvec3 velocity{};        ///< The follower's own, in world units a second.

    /// Refuses a target that is missing, in another scene or carried by this node, and a field out of range.
    void onAttach(Node node) const;
    /// Moves after the target has.
    void lateUpdate(Node node, const Tick& tick);
};

} // namespace deuce
