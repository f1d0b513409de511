#include "dynamics/aabb_tree.hpp"

namespace deuce::detail::physics {

void AabbTree::build(std::span<const Aabb> boxes) {
    nodes.clear();
    order.clear();
    for (Id leaf = 0; leaf < boxes.size(); ++leaf) {
        if (boxes[leaf].min.x <= boxes[leaf].max.x) order.push_back(leaf);
    }
    if (!order.empty()) split(order, boxes);
    refit(boxes);
}

// NOLINTNEXTLINE(misc-no-recursion): it halves the leaves or their sizes at each level.
void AabbTree::split(std::span<Id> leaves, std::span<const Aabb> boxes) {
    const std::size_t place = nodes.size();
    nodes.push_back({.box = {}, .leaf = leaves.size() == 1 ? leaves.front() : noId});
    if (leaves.size() > 1) {
        Aabb centres;
        for (const Id leaf : leaves) centres = centres.joined({boxes[leaf].centre(), boxes[leaf].centre()});
        const Vec spread = centres.max - centres.min;
        int axis = 0;
        while (spread[axis] < maxOf(spread)) ++axis;

        // A floor among pegs would swell every branch above it, so such boxes get a branch of their own.
        auto middle = std::partition(leaves.begin(), leaves.end(), [&](Id leaf) {
            return maxOf(boxes[leaf].max - boxes[leaf].min) > spread[axis] / 2;
        });
        if (middle == leaves.begin() || middle == leaves.end()) {
            middle = leaves.begin() + static_cast<std::ptrdiff_t>(leaves.size() / 2);
            std::nth_element(leaves.begin(), middle, leaves.end(), [&](Id first, Id second) {
                return std::pair(boxes[first].centre()[axis], first) < std::pair(boxes[second].centre()[axis], second);
            });
        }
        split({leaves.begin(), middle}, boxes);
        split({middle, leaves.end()}, boxes);
    }
    nodes[place].after = static_cast<Id>(nodes.size());
}

void AabbTree::refit(std::span<const Aabb> boxes) {
    for (std::size_t place = nodes.size(); place-- > 0;) {
        TreeNode& node = nodes[place];
        if (node.leaf != noId) {
            node.box = boxes[node.leaf];
        } else {
            const TreeNode& first = nodes[place + 1];
            node.box = first.box.joined(nodes[first.after].box);
        }
    }
}

} // namespace deuce::detail::physics
