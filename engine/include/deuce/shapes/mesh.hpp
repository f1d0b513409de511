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
        std::vector<std::uint32_t> indices{}; ///< Three a triangle. If empty, positions are taken three at a time.
        std::vector<glm::vec3> normals{};     ///< One a position. If empty, they are computed.
        std::vector<glm::vec2> uvs{};         ///< One a position, or none. (0, 0) is the bitmap's top left.
        std::vector<Color> colors{};          ///< One a position, or none. They multiply the material's colour.
        Material material{};                  ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Mesh", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
