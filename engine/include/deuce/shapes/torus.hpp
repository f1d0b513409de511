#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A ring round the y axis. A bitmap's u runs round the ring, and its middle row lies along the outer rim.
class Torus : public Shape {
public:
    /// Rings of the same proportions are drawn together.
    struct Options {
        double radius = 1;       ///< From the centre to the middle of the tube, in scene units.
        double tubeRadius = 0.4; ///< Of the tube.
        int segmentsW = 48;      ///< Facets round the ring, from 3 to 1024.
        int segmentsH = 24;      ///< Facets round the tube, from 3 to 1024.
        Material material{};     ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Torus", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
