#pragma once

#include "scene/node_access.hpp"

#include <glm/matrix.hpp>

namespace deuce::detail {

/// As Node::setPosition, in world space. Under a parent that is scaled flat there is no such place, and it stays.
inline void setWorldPosition(Node handle, glm::dvec3 position) {
    const NodeRef node = resolve(handle, "setPosition");
    const Affine parent = node.store().parentWorld(node.index);
    const glm::dmat3 axes(parent.linear);
    if (!std::isnormal(glm::determinant(axes))) return;
    handle.setPosition(glm::inverse(axes) * (position - glm::dvec3(parent.origin)));
}

} // namespace deuce::detail
