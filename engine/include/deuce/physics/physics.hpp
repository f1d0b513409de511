#pragma once

#include <glm/vec3.hpp>

namespace deuce {

/// The gravity and air of a whole scene, in world space. Give it to Scene::attach; a second one replaces the first.
/// The defaults suit metres, but any unit of length or mass works.
struct Physics {
    glm::dvec3 gravity{0, -9.81, 0}; ///< In scene units a second squared.
    double airDensity = 0;           ///< Mass in a cubic scene unit, from 0 up. Air is 1.21 in kilograms and metres.
    glm::dvec3 wind{};               ///< The air's velocity, in scene units a second.
    double gravitation = 0;          ///< Newton's constant. Above 0, every ball attracts every other: 4,096 at most.
};

} // namespace deuce
