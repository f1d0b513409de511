#include "models/split_transform.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace deuce::detail {
namespace {

/// Turns pairs of columns until all are at right angles, which is Jacobi's method, and returns the whole turn.
glm::dmat3 orthogonalizeColumns(glm::dmat3& columns) {
    glm::dmat3 turn(1);
    for (int step = 0; step < 60; ++step) {
        const int a = step % 3;
        const int b = (step + 1) % 3;
        const double overlap = glm::dot(columns[a], columns[b]);
        const double first = glm::dot(columns[a], columns[a]);
        const double second = glm::dot(columns[b], columns[b]);
        // Files round their matrices, often to six digits.
        if (overlap * overlap <= 1e-10 * first * second) continue;
        const double angle = std::atan(2 * overlap / (first - second)) / 2;
        for (glm::dmat3* matrix : {&columns, &turn}) {
            const glm::dvec3 was = (*matrix)[a];
            (*matrix)[a] = std::cos(angle) * was + std::sin(angle) * (*matrix)[b];
            (*matrix)[b] = std::cos(angle) * (*matrix)[b] - std::sin(angle) * was;
        }
    }
    return turn;
}

} // namespace

SplitTransform splitTransform(const glm::dmat4& matrix) {
    glm::dmat3 columns(matrix);
    const glm::dmat3 turn = orthogonalizeColumns(columns);

    // Built on the longest columns, since a flattened one has no direction.
    std::array order{0, 1, 2};
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return glm::length(columns[a]) > glm::length(columns[b]); });
    const glm::dmat3 facing = lookAtBasis(columns[order[0]], columns[order[1]]);
    glm::dmat3 axes(1);
    axes[order[0]] = facing[2];
    axes[order[1]] = facing[1];
    axes[order[2]] = glm::cross(axes[(order[2] + 1) % 3], axes[(order[2] + 2) % 3]);

    SplitTransform split{{glm::vec3(matrix[3]), rotationOf(axes)}};
    for (int axis = 0; axis < 3; ++axis)
        split.outer.scale[axis] = static_cast<float>(glm::dot(columns[axis], axes[axis]));
    if (turn != glm::dmat3(1)) split.innerRotation = rotationOf(glm::transpose(turn));
    return split;
}

glm::dmat4 matrixOf(const SplitTransform& split) {
    glm::dmat4 matrix(glm::dmat3(affineOf(split.outer).linear));
    if (split.innerRotation) matrix *= glm::dmat4(glm::dmat3(linearOf(*split.innerRotation, glm::vec3(1))));
    matrix[3] = glm::dvec4(split.outer.position, 1);
    return matrix;
}

} // namespace deuce::detail
