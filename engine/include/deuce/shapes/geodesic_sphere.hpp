#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A ball of nearly equal triangles, made by splitting an octahedron. A bitmap wraps it as it wraps a Sphere.
class GeodesicSphere : public Shape {
public:
    /// Its size and surface.
    struct Options {
        double radius = 1;   ///< In scene units.
        int fractures = 4;   ///< Parts that each edge is split into, from 1 to 256. It has 8 × fractures² triangles.
        Material material{}; ///< Its surface. Shading::Flat shows the facets.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"GeodesicSphere", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
