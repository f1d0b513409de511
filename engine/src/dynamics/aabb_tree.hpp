#pragma once

#include "dynamics/maths.hpp"

#include <span>
#include <vector>

namespace deuce::detail::physics {

/// A tree of bounding boxes, for things of any size that mostly keep still.
class AabbTree {
public:
    /// Holds the boxes that are not empty, each under its place in `boxes`.
    void build(std::span<const Aabb> boxes);
    /// The same, for only some of them.
    void build(std::span<const Aabb> boxes, std::span<const Id> leaves);
    /// Gives one leaf a new box, which may be empty. Returns false if the tree was built without that leaf.
    bool refit(Id leaf, const Aabb& box);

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
        Id parent = noId;
    };

    void split(std::span<Id> leaves, std::span<const Aabb> boxes, Id parent);
    void joinChildren(Id node) { nodes[node].box = nodes[node + 1].box.joined(nodes[nodes[node + 1].after].box); }

    std::vector<TreeNode> nodes;
    std::vector<Id> order;
    std::vector<Id> nodeOfLeaf;
};

} // namespace deuce::detail::physics
