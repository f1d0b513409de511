#include "scene/check.hpp"

#include <deuce/behaviours/step_bounce.hpp>

namespace deuce {

void StepBounce::launch(double upward) {
    detail::Check("StepBounce::launch").finite("the velocity", upward);
    velocity = upward;
    active = true;
}

void StepBounce::onAttach(Node node) const {
    const detail::Check check(node, "StepBounce");
    check.finite("gravity", gravity);
    check.finite("friction", friction);
    check.finite("bounce", bounce);
    check.finite("floor", floor);
    check.finite("velocity", velocity);
}

void StepBounce::update(Node node, const Tick& /*tick*/) {
    if (!active) return;
    glm::dvec3 position = node.position();
    const bool restsOnFloor = velocity == 0 && position.y == static_cast<float>(floor);
    if (!restsOnFloor) {
        const bool sunk = position.y < floor;
        velocity = sunk ? velocity * bounce : (velocity + gravity) * friction;
        position.y = (sunk ? floor : position.y) + velocity;
        node.setPosition(position);
    }
    active = std::abs(velocity) >= 0.25 || position.y >= floor + 1;
}

} // namespace deuce
