#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A surface of revolution, such as a vase: a profile rotated about the y axis.
/// A bitmap's u runs round it, and v down the profile.
class Lathe : public Shape {
public:
    /// Bends of under 35° are shaded smooth, and sharper ones as creases.
    struct Options {
        std::vector<glm::vec2> profile{}; ///< 2 to 1024 pairs of radius and y, from either end. Radius 0 closes an end.
        int segmentsW = 48;               ///< Facets round it, from 3 to 1024.
        double angle = 360;               ///< Degrees swept from +x towards +z: above 0, and at most 360.
        Material material{};              ///< Its surface. An open one needs `twoSided` to show its inside.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Lathe", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
