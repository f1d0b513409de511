#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// Triangles of your own. Meshes with equal vertices share them, and are drawn together.
/// Computed normals are smooth where triangles share an index, except across an edge sharper than 50 degrees.
class Mesh : public Shape {
public:
    /// Seen from the front, a triangle's corners run anticlockwise.
    struct Options {
        std::vector<glm::vec3> positions{};   ///< In the node's own space.
        std::vector<std::uint32_t> indices{}; ///< Three for each triangle. If empty, the positions are used in order.
        std::vector<glm::vec3> normals{};     ///< One for each position. If empty, they are computed.
        std::vector<glm::vec2> uvs{};         ///< One for each position, or none. (0, 0) is the top left.
        std::vector<Color> colors{};          ///< One for each position, or none. They tint the material.
        Material material{};                  ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Mesh", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
