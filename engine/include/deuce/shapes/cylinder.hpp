#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A cylinder along y, which may be tapered or open.
/// A bitmap wraps its side as it wraps a Sphere, and lies flat on each cap.
class Cylinder : public Shape {
public:
    /// Its size and surface.
    struct Options {
        double radius = 1;                 ///< At the bottom, in scene units.
        double height = 1;                 ///< Along y.
        int segmentsW = 48;                ///< Facets round it, from 3 to 1024.
        int segmentsH = 0;                 ///< Rows of facets, at most 1024. At 0 it is chosen for you.
        std::optional<double> topRadius{}; ///< At the top; `radius` if empty.
        bool topCap = true;                ///< Whether the top is closed.
        bool bottomCap = true;             ///< Whether the bottom is closed.
        Material material{};               ///< Its surface. An open cylinder needs `twoSided` to show its inside.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Cylinder", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
