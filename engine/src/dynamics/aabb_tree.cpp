#include "dynamics/aabb_tree.hpp"

#include <numeric>
#include <utility>

namespace deuce::detail::physics {

void AabbTree::build(std::span<const Aabb> boxes) {
    std::vector<Id> all(boxes.size());
    std::iota(all.begin(), all.end(), 0);
    build(boxes, all);
}

void AabbTree::build(std::span<const Aabb> boxes, std::span<const Id> leaves) {
    for (const Id leaf : order) nodeOfLeaf[leaf] = noId;
    nodeOfLeaf.resize(boxes.size(), noId);
    nodes.clear();
    order.assign(leaves.begin(), leaves.end());
    std::erase_if(order, [&](Id leaf) { return boxes[leaf].empty(); });
    if (!order.empty()) split(order, boxes, noId);
}

// NOLINTNEXTLINE(misc-no-recursion): it halves the leaves or their sizes at each level.
void AabbTree::split(std::span<Id> leaves, std::span<const Aabb> boxes, Id parent) {
    const auto place = static_cast<Id>(nodes.size());
    nodes.push_back({.box = {}, .leaf = leaves.size() == 1 ? leaves.front() : noId, .parent = parent});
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
        split({leaves.begin(), middle}, boxes, place);
        split({middle, leaves.end()}, boxes, place);
        joinChildren(place);
    } else {
        nodes[place].box = boxes[leaves.front()];
        nodeOfLeaf[leaves.front()] = place;
    }
    nodes[place].after = static_cast<Id>(nodes.size());
}

bool AabbTree::refit(Id leaf, const Aabb& box) {
    if (leaf >= nodeOfLeaf.size() || nodeOfLeaf[leaf] == noId) return false;
    nodes[nodeOfLeaf[leaf]].box = box;
    for (Id node = nodes[nodeOfLeaf[leaf]].parent; node != noId; node = nodes[node].parent) joinChildren(node);
    return true;
}

} // namespace deuce::detail::physics
