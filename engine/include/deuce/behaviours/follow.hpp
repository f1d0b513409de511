#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// Makes a node, usually a camera, follow a target on a critically damped spring, which never overshoots.
/// The node stops when the target is removed.
struct Follow {
    Node target{};                ///< The node to follow, in the same scene.
    glm::vec3 offset{0, 2, -5};   ///< The wanted position relative to the target, in world units.
    double lag = 0.3;             ///< The delay in seconds behind a target at constant speed. 0 is rigid.
    bool lookAtTarget = true;     ///< Whether it turns to face the target.
    bool turnsWithTarget = false; ///< Whether `offset` is along the target's own axes, as for a chase camera.
    glm::dvec3 velocity{};        ///< The follower's current velocity, in world units per second.

    /// Refuses a target that is missing, in another scene or a descendant of this node, and a field out of range.
    void onAttach(Node node) const;
    /// Moves the node, after updates and physics have moved the target.
    void lateUpdate(Node node, const Tick& tick);
};

} // namespace deuce
