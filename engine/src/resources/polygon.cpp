#include "resources/polygon.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <numeric>

namespace deuce::detail {
namespace {

/// Twice the triangle's signed area: positive if `c` is to the left of the way from `a` to `b`.
double leftTurn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool edgesMeet(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d) {
    const bool boxesMeet = glm::all(
        glm::lessThanEqual(glm::max(glm::min(a, b), glm::min(c, d)), glm::min(glm::max(a, b), glm::max(c, d))));
    return boxesMeet && leftTurn(a, b, c) * leftTurn(a, b, d) <= 0 && leftTurn(c, d, a) * leftTurn(c, d, b) <= 0;
}

} // namespace

double signedArea(const std::vector<glm::vec2>& corners) {
    double twice = 0;
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        twice += leftTurn(corners[0], corners[corner - 1], corners[corner]);
    }
    return twice / 2;
}

bool crossesItself(const std::vector<glm::vec2>& corners) {
    const std::size_t count = corners.size();
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = one + 2; other < (one == 0 ? count - 1 : count); ++other) {
            if (edgesMeet(corners[one], corners[one + 1], corners[other], corners[(other + 1) % count])) return true;
        }
    }
    return false;
}

std::vector<std::uint32_t> fillPolygon(const std::vector<glm::vec2>& corners) {
    std::vector<std::uint32_t> ring(corners.size());
    std::iota(ring.begin(), ring.end(), 0);
    std::vector<std::uint32_t> triangles;
    // Cuts off ears, which are corners whose triangle holds no other corner, until a whole round finds none.
    for (std::size_t at = 0, misses = 0; ring.size() >= 3 && misses < ring.size();) {
        at %= ring.size();
        const std::uint32_t a = ring[(at + ring.size() - 1) % ring.size()];
        const std::uint32_t b = ring[at];
        const std::uint32_t c = ring[(at + 1) % ring.size()];
        const auto inside = [&](std::uint32_t other) {
            const auto leftOf = [&](std::uint32_t from, std::uint32_t to) {
                return corners[other] != corners[from] && leftTurn(corners[from], corners[to], corners[other]) >= 0;
            };
            return leftOf(a, b) && leftOf(b, c) && leftOf(c, a);
        };
        if (leftTurn(corners[a], corners[b], corners[c]) > 0 && std::none_of(ring.begin(), ring.end(), inside)) {
            triangles.insert(triangles.end(), {a, b, c});
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
            misses = 0;
        } else {
            ++misses;
        }
        ++at;
    }
    return triangles;
}

} // namespace deuce::detail
