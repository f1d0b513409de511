#pragma once

#include "dynamics/maths.hpp"

#include <span>
#include <vector>

namespace deuce::detail::physics {

/// The broad phase for obstacles, which are few, of any shape and mostly still: a tree of bounding boxes.
class AabbTree {
public:
    /// Holds the boxes that are not empty, each under its place in `boxes`.
    void build(std::span<const Aabb> boxes);
    /// Takes new values for the same boxes. Quicker than build(), but the tree is no longer the best for them.
    void refit(std::span<const Aabb> boxes);

    template <class Visit>
    void forEachOverlapping(const Aabb& box, const Visit& visit) const {
        for (std::size_t place = 0; place < nodes.size();) {
            const TreeNode& node = nodes[place];
            const bool overlaps = node.box.overlaps(box);
            if (overlaps && node.leaf != noId) visit(node.leaf);
            place = overlaps ? place + 1 : node.after;
        }
    }

private:
    /// Stored parents first, so a search needs no stack.
    struct TreeNode {
        Aabb box;
        Id leaf = noId;
        Id after = 0; ///< The first branch that is not below this one.
    };

    void split(std::span<Id> leaves, std::span<const Aabb> boxes);

    std::vector<TreeNode> nodes;
    std::vector<Id> order;
};

} // namespace deuce::detail::physics
