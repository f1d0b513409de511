#pragma once

#include "dynamics/maths.hpp"

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail::physics {

// These use only +, -, *, / and square roots, which give the same bits everywhere. The C library's sine, cosine and
// arctangent differ in the last bit between platforms.

/// The rotation about `turn` by its length in radians.
glm::dquat rotationBy(const Vec& turn);
/// The inverse of rotationBy, the short way round.
Vec turnOf(glm::dquat rotation);

} // namespace deuce::detail::physics
