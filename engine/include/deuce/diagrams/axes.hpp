#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// Three arrows from the node's origin: red along x, green along y and blue along z.
struct Axes : Group {
    /// Their size.
    struct Options {
        double length = 1;  ///< Of each arrow, in scene units.
        bool labels = true; ///< Whether the tips are marked x, y and z.
    };

    /// Called by Node::add.
    static void build(Group self, const Options& options);
};

} // namespace deuce
