#pragma once

#include "scene/node_access.hpp"

#include <deuce/shapes/shape.hpp>

#include <glm/matrix.hpp>

namespace deuce::test::files {

inline const detail::Geometry& geometryOf(Node shape) {
    return *detail::resolve(shape, "geometryOf").batchKey().geometry;
}

/// The shapes at and below a node.
inline std::vector<Shape> shapesBelow(Node top) {
    std::vector<Shape> shapes;
    std::vector<Node> nodes{top};
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (nodes[at].is<Shape>()) shapes.push_back(nodes[at].as<Shape>());
        for (const Node child : nodes[at].children()) nodes.push_back(child);
    }
    return shapes;
}

/// Of the meshes at and below a node, in world space.
struct Surface {
    explicit Surface(Node top) {
        for (const Shape shape : shapesBelow(top)) {
            const detail::Geometry& geometry = geometryOf(shape);
            const glm::dmat4 world(shape.worldTransform());
            for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
                const auto corner = [&](int at) { return geometry.vertices[geometry.indices[first + at]]; };
                const auto point = [&](int at) { return glm::dvec3(world * glm::dvec4(corner(at).position, 1)); };
                const glm::dvec3 normal = glm::cross(point(2) - point(0), point(1) - point(0));
                area += glm::length(normal) / 2;
                volume += glm::dot(normal, point(0)) / 6 * (glm::determinant(world) < 0 ? -1 : 1);
                const glm::vec3 own =
                    glm::cross(corner(2).position - corner(0).position, corner(1).position - corner(0).position);
                for (const int at : {0, 1, 2}) flat &= glm::dot(corner(at).normal, own) >= 0.999F * glm::length(own);
            }
        }
    }

    double area = 0;
    double volume = 0; ///< Positive if the faces point outward.
    bool flat = true;  ///< Whether every normal is its triangle's own.
};

} // namespace deuce::test::files
