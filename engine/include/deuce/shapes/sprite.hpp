#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A rectangle that always faces the camera, upright. The node's position and scale apply, but its rotation does not.
class Sprite : public Shape {
public:
    /// Its size and picture.
    struct Options {
        double width = 1;    ///< In scene units.
        double height = 1;   ///< In scene units.
        Material material{}; ///< Its surface. With `lit = false` it keeps the bitmap's own colours.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Sprite", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
