#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A cuboid. Each face shows the whole bitmap, upright on the four sides.
class Box : public Shape {
public:
    /// Its size and surface.
    struct Options {
        double width = 1;    ///< Along x, in scene units.
        double height = 1;   ///< Along y.
        double depth = 1;    ///< Along z.
        Material material{}; ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Box", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
