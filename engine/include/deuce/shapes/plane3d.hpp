#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// The axes that a Plane3D spans.
enum class Alignment : std::uint8_t {
    XY, ///< A wall that faces -z. The bitmap's right is +x and its top is +y.
    ZX, ///< A floor that faces +y. The bitmap's right is +x and its top is +z.
    YZ, ///< A wall that faces -x. The bitmap's right is +y and its top is +z.
};

/// A flat rectangle. Only its front is drawn, unless its material is two-sided.
class Plane3D : public Shape {
public:
    /// Its size and surface.
    struct Options {
        double width = 1;                    ///< Along the bitmap's rows, in scene units.
        double height = 1;                   ///< Along the bitmap's columns, in scene units.
        Alignment alignment = Alignment::XY; ///< Which way it faces.
        int segmentsW = 1;                   ///< Cells across, from 1 to 1024. Only a wireframe shows them.
        int segmentsH = 1;                   ///< Cells down, from 1 to 1024.
        Material material{};                 ///< Its surface.
    };

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Plane3D", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
