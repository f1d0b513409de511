#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A cone with its tip at +y and a closed base. A bitmap is mapped as on a Cylinder.
class Cone : public Shape {
public:
    /// Its size and surface.
    struct Options {
        double radius = 1;   ///< Of the base, in scene units.
        double height = 1;   ///< Along y.
        int segmentsW = 48;  ///< Facets round it, from 3 to 1024.
        int segmentsH = 0;   ///< Rows of facets, at most 1024. At 0 it is chosen for you.
        Material material{}; ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Cone", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
