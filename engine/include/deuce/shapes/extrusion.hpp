#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A solid made by sweeping a flat outline along z or along a path. Both ends are closed.
/// Each end shows the whole bitmap; on the wall, u runs round the outline and v along the sweep.
class Extrusion : public Shape {
public:
    /// Bends of under 35° are shaded smooth, and sharper ones as creases.
    struct Options {
        std::vector<glm::vec2> outline{}; ///< 3 to 1024 corners in x and y, in either order. Edges must not cross.
        double depth = 1;                 ///< Along z, centred on the origin. Not used with a `path`.
        std::vector<glm::vec3> path{};    ///< None, or 2 to 1024 points that the outline's origin is swept through.
        Material material{};              ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Extrusion", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
