#pragma once

#include <deuce/shapes/plane3d.hpp>

namespace deuce {

/// A rectangle of evenly spaced lines, two of which cross at the node's origin.
struct Grid : Group {
    /// Its size and style.
    struct Options {
        double width = 10;                   ///< In scene units, along the same axis as a Plane3D's width.
        double height = 10;                  ///< In scene units, along the same axis as a Plane3D's height.
        double spacing = 1;                  ///< Between lines, in scene units. There may be 1,024 cells each way.
        Alignment alignment = Alignment::ZX; ///< The axes that it spans; a floor by default.
        Color color{0.6F, 0.63F, 0.68F};     ///< Of the lines.
        double lineWidth = 1;                ///< In pixels: above 0, and at most 100.
    };

    /// Called by Node::add.
    static void build(Group self, const Options& options);
};

} // namespace deuce
