#include "systems/behaviours/world_position.hpp"

#include <deuce/behaviours/follow.hpp>

namespace deuce {

using namespace detail;

void Follow::onAttach(Node node) const {
    const SceneState& state = resolve(node, "attach").state;
    const Check check(node, "Follow");
    if (NodeAccess::state(target) != &state) check.fail("target must be a living node of the same scene");
    for (Node above = target; above.alive(); above = above.parent()) {
        if (above == node)
            check.fail("target " + pathOf(target) + " moves with this node, so it could never be reached");
    }
    check.finite("offset", offset);
    check.length("lag", lag);
    check.finite("velocity", velocity);
}

void Follow::lateUpdate(Node node, const Tick& tick) {
    if (!target.alive()) return;
    const glm::dmat4 world(target.worldTransform());
    const glm::dmat3 axes = turnsWithTarget ? lookAtBasis(world[2], world[1]) : glm::dmat3(1);
    glm::dvec3 position = glm::dvec3(world[3]) + axes * glm::dvec3(offset);
    if (lag > 1e-9) {
        // The closed form of a critically damped spring, which is stable at any tick rate.
        const double rate = 2 / lag;
        const double decay = std::exp(-rate * tick.dt);
        const glm::dvec3 gap = glm::dvec3(node.worldPosition()) - position;
        const glm::dvec3 drift = (velocity + rate * gap) * tick.dt;
        position += (gap + drift) * decay;
        velocity = (velocity - rate * drift) * decay;
    }
    setWorldPosition(node, position);
    if (lookAtTarget) node.lookAt(world[3]);
}

} // namespace deuce
