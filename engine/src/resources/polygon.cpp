#include "resources/polygon.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace deuce::detail {
namespace {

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

} // namespace deuce::detail
