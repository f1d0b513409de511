#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// The surface under a pixel.
struct Hit {
    Node node{};        ///< The shape that was hit.
    glm::vec3 point{};  ///< In world space.
    glm::vec3 normal{}; ///< In world space, of length 1, on the side that the camera sees.
    glm::vec2 uv{};     ///< (0, 0) is the bitmap's top left, before tiling.
};

/// The pointer entered a node, or left it.
struct Hover {
    Node node{};       ///< The shape under the pointer, or the one that it left.
    bool over = false; ///< True when the pointer enters, and false when it leaves.
};

/// One step of dragging a node with the left button.
struct Drag {
    Node node{};        ///< The shape that was grabbed.
    glm::vec3 point{};  ///< Where the grabbed point is now, in world space. By default it keeps its depth in the view.
    glm::vec3 delta{};  ///< How far that point has moved since the previous step.
    bool ended = false; ///< True in the last call of a drag, when the button is released. `delta` is then zero.
};

} // namespace deuce
