#include "resources/polygon.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <utility>

namespace deuce::detail {
namespace {

using EarCorners = std::array<glm::vec2, 3>;

/// A k-d tree of the corners that a polygon has left. The middle of each range of `order` is that range's root.
class CornerTree {
public:
    explicit CornerTree(const std::vector<glm::vec2>& corners)
        : corners(corners), order(corners.size()), places(corners.size()), cells(corners.size()) {
        std::iota(order.begin(), order.end(), 0);
        build(0, order.size());
    }

    void remove(std::uint32_t corner) {
        cells[places[corner]].present = false;
        for (std::size_t first = 0, end = order.size();;) {
            const std::size_t middle = (first + end) / 2;
            --cells[middle].count;
            if (middle == places[corner]) return;
            if (middle < places[corner]) first = middle + 1;
            if (middle > places[corner]) end = middle;
        }
    }

    /// Whether a corner lies in or on the anticlockwise triangle, other than at its own three points.
    [[nodiscard]] bool anyInside(const EarCorners& triangle) const { return anyInside(triangle, 0, order.size()); }

private:
    struct Cell {
        glm::vec2 min{};
        glm::vec2 max{};
        std::size_t count = 0;
        bool present = true;
    };

    void build(std::size_t first, std::size_t end) {
        if (first == end) return;
        const std::size_t middle = (first + end) / 2;
        Cell& cell = cells[middle] = {corners[order[first]], corners[order[first]], end - first};
        for (std::size_t at = first; at < end; ++at) {
            cell.min = glm::min(cell.min, corners[order[at]]);
            cell.max = glm::max(cell.max, corners[order[at]]);
        }
        const int axis = cell.max.x - cell.min.x > cell.max.y - cell.min.y ? 0 : 1;
        std::nth_element(order.data() + first, order.data() + middle, order.data() + end,
                         [&](std::uint32_t a, std::uint32_t b) { return corners[a][axis] < corners[b][axis]; });
        places[order[middle]] = middle;
        build(first, middle);
        build(middle + 1, end);
    }

    [[nodiscard]] bool anyInside(const EarCorners& triangle, std::size_t first, std::size_t end) const {
        const std::size_t middle = (first + end) / 2;
        if (first == end || cells[middle].count == 0) return false;
        const Cell& cell = cells[middle];
        const auto [a, b, c] = triangle;
        const glm::vec2 low = glm::max(cell.min, glm::min(a, glm::min(b, c)));
        const glm::vec2 high = glm::min(cell.max, glm::max(a, glm::max(b, c)));
        if (low.x > high.x || low.y > high.y) return false;
        const glm::vec2 point = corners[order[middle]];
        bool inside = cell.present;
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const glm::vec2 from = triangle[edge];
            const glm::vec2 to = triangle[(edge + 1) % 3];
            const glm::vec2 leftmost(to.y > from.y ? low.x : high.x, to.x > from.x ? high.y : low.y);
            if (leftTurn(from, to, leftmost) < 0) return false;
            inside = inside && point != from && leftTurn(from, to, point) >= 0;
        }
        return inside || anyInside(triangle, first, middle) || anyInside(triangle, middle + 1, end);
    }

    const std::vector<glm::vec2>& corners;
    std::vector<std::uint32_t> order;
    std::vector<std::size_t> places; // In `order`, by corner.
    std::vector<Cell> cells;
};

} // namespace

// Cuts off ears, which are corners whose triangle holds no other corner, until a whole round finds none.
std::vector<std::uint32_t> fillPolygon(const std::vector<glm::vec2>& corners) {
    const auto count = static_cast<std::uint32_t>(corners.size());
    std::vector<std::uint32_t> next(count);
    std::vector<std::uint32_t> previous(count);
    for (std::uint32_t corner = 0; corner < count; ++corner) {
        next[corner] = (corner + 1) % count;
        previous[next[corner]] = corner;
    }
    CornerTree tree(corners);
    std::vector<std::uint32_t> triangles;
    std::set<std::uint32_t>
        untested; // A cut can make an ear only of its neighbours, unless the polygon touches itself.
    std::uint32_t at = 0;
    for (bool progress = true; triangles.size() / 3 + 2 < count;) {
        if (untested.empty()) {
            if (!std::exchange(progress, false)) break;
            for (std::uint32_t corner = at; untested.insert(corner).second;) corner = next[corner];
        }
        const auto candidate = untested.lower_bound(at);
        const std::uint32_t b = untested.extract(candidate != untested.end() ? candidate : untested.begin()).value();
        const std::uint32_t a = previous[b];
        const std::uint32_t c = at = next[b];
        if (leftTurn(corners[a], corners[b], corners[c]) <= 0) continue;
        if (tree.anyInside({corners[a], corners[b], corners[c]})) continue;
        triangles.insert(triangles.end(), {a, b, c});
        tree.remove(b);
        next[a] = c;
        previous[c] = a;
        untested.insert({a, c});
        at = next[c];
        progress = true;
    }
    return triangles;
}

} // namespace deuce::detail
