#pragma once

#include <deuce/materials/material.hpp>
#include <deuce/scene/node.hpp>

namespace deuce {

/// A node with a surface. Lengths are in scene units, from 0 up; a shape is centred on its origin.
class Shape : public Node {
public:
    /// A copy of the material.
    [[nodiscard]] Material material() const;
    /// Replaces the material. Throws InvalidArgument for a field out of range.
    void setMaterial(const Material& material) const;
    /// The material's colour.
    [[nodiscard]] Color color() const;
    /// Sets the material's colour alone. It costs no more than setPosition.
    void setColor(Color color) const;

protected:
    /// \cond
    friend class Node;
    static constexpr detail::NodeType nodeType{"Shape", &Node::nodeType};
    /// \endcond
};

} // namespace deuce
