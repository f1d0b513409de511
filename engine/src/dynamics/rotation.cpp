#include "dynamics/rotation.hpp"

#include <numbers>

namespace deuce::detail::physics {

glm::dquat rotationBy(const Vec& turn) {
    double angle = length(turn) / 2;
    if (angle == 0) return {1, 0, 0, 0};
    const Vec axis = turn / (2 * angle);
    if (angle > 2 * std::numbers::pi) angle = std::fmod(angle, 2 * std::numbers::pi);
    // Under a quarter of a radian, these terms of the Taylor series reach the last digit of a double.
    int halvings = 0;
    for (; angle > 0.25; angle /= 2) ++halvings;
    const double square = angle * angle;
    double sine = 1;
    double cosine = 1;
    for (const double term : {12.0, 10.0, 8.0, 6.0, 4.0, 2.0}) {
        sine = 1 - sine * square * (1 / (term * (term + 1)));
        cosine = 1 - cosine * square * (1 / (term * (term - 1)));
    }
    sine *= angle;
    for (; halvings > 0; --halvings) {
        const double doubled = 2 * sine * cosine;
        cosine = cosine * cosine - sine * sine;
        sine = doubled;
    }
    return {cosine, sine * axis};
}

Vec turnOf(glm::dquat rotation) {
    if (rotation.w < 0) rotation = -rotation;
    const Vec axis(rotation.x, rotation.y, rotation.z);
    // Four halvings bring the tangent under 0.1, where eight terms of its series are enough.
    double tangent = length(axis) / (length(rotation) + rotation.w);
    for (int halving = 1; halving < 4; ++halving) tangent /= 1 + std::sqrt(1 + tangent * tangent);
    double series = 0;
    for (int power = 15; power >= 1; power -= 2) series = 1.0 / power - tangent * tangent * series;
    return 32 * tangent * series * unit(axis);
}

} // namespace deuce::detail::physics
