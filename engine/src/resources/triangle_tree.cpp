#include "resources/triangle_tree.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <limits>

namespace deuce::detail {
namespace {

constexpr float hugeFloat = std::numeric_limits<float>::max();

/// Puts two zeros after each of the low ten bits.
std::uint64_t spreadBits(std::uint64_t bits) {
    bits = (bits | bits << 16U) & 0x030000FFU;
    bits = (bits | bits << 8U) & 0x0300F00FU;
    bits = (bits | bits << 4U) & 0x030C30C3U;
    return (bits | bits << 2U) & 0x09249249U;
}

std::vector<std::uint32_t> mortonOrder(const Geometry& geometry) {
    const glm::vec3 least = geometry.centre - geometry.halfExtent;
    const float span = 2 * std::max({geometry.halfExtent.x, geometry.halfExtent.y, geometry.halfExtent.z, 1e-30F});
    std::vector<std::uint64_t> keys(geometry.indices.size() / 3);
    for (std::size_t triangle = 0; triangle < keys.size(); ++triangle) {
        const glm::vec3 corner = geometry.vertices[geometry.indices[3 * triangle]].position;
        const glm::uvec3 cell(glm::clamp((corner - least) / span, 0.0F, 1.0F) * 1023.0F);
        keys[triangle] = (spreadBits(cell.x) | spreadBits(cell.y) << 1U | spreadBits(cell.z) << 2U) << 32U | triangle;
    }
    std::sort(keys.begin(), keys.end());
    return {keys.begin(), keys.end()}; // Keeps the low half of each, which is the triangle.
}

bool rayMeetsBox(const Ray& ray, const Bounds& box, double farthest) {
    if (box.min.x > box.max.x) return false;
    // The margin keeps a ray along a face, or through a flat box, from slipping past by rounding.
    const double margin = 1e-6 * glm::distance(glm::dvec3(box.min), glm::dvec3(box.max));
    double enters = 0;
    double leaves = farthest;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = (box.min[axis] - margin - ray.origin[axis]) / ray.direction[axis];
        const double high = (box.max[axis] + margin - ray.origin[axis]) / ray.direction[axis];
        enters = std::max(enters, std::min(low, high));
        leaves = std::min(leaves, std::max(low, high));
    }
    return enters <= leaves;
}

} // namespace

TriangleTree::TriangleTree(const Geometry& geometry) : order(mortonOrder(geometry)) {
    const std::size_t leaves = std::bit_ceil((order.size() + trianglesPerLeaf - 1) / trianglesPerLeaf);
    boxes.assign(2 * leaves, {glm::vec3(hugeFloat), glm::vec3(-hugeFloat)});
    for (std::size_t place = 0; place < order.size(); ++place) {
        Bounds& box = boxes[leaves + place / trianglesPerLeaf];
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3 point =
                geometry.vertices[geometry.indices[3 * std::size_t{order[place]} + corner]].position;
            box = {glm::min(box.min, point), glm::max(box.max, point)};
        }
    }
    for (std::size_t box = leaves - 1; box >= 1; --box) {
        boxes[box] = {glm::min(boxes[2 * box].min, boxes[2 * box + 1].min),
                      glm::max(boxes[2 * box].max, boxes[2 * box + 1].max)};
    }
}

void TriangleTree::forEachNear(const Ray& ray, const double& farthest,
                               const std::function<void(std::size_t)>& visit) const {
    const std::size_t leaves = boxes.size() / 2;
    std::array<std::size_t, 64> waiting{1};
    for (std::size_t count = 1; count > 0;) {
        const std::size_t box = waiting[--count];
        if (!rayMeetsBox(ray, boxes[box], farthest)) continue;
        if (box < leaves) {
            waiting[count++] = 2 * box + 1;
            waiting[count++] = 2 * box;
            continue;
        }
        const std::size_t first = (box - leaves) * trianglesPerLeaf;
        for (std::size_t place = first; place < std::min(first + trianglesPerLeaf, order.size()); ++place)
            visit(order[place]);
    }
}

} // namespace deuce::detail
