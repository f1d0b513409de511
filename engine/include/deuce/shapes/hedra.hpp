#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// An octahedron with its corners on the axes. Each face shows a triangle of the bitmap.
class Hedra : public Shape {
public:
    /// Its size, from tip to tip, and its surface.
    struct Options {
        double width = 1;    ///< Along x, in scene units.
        double height = 1;   ///< Along y.
        double depth = 1;    ///< Along z.
        Material material{}; ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Hedra", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
