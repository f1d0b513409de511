#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace deuce::detail::physics {

using Vec = glm::dvec3;
/// The place of a ball or an obstacle in its World.
using Id = std::uint32_t;
inline constexpr Id noId = ~Id{0};
inline constexpr double never = std::numeric_limits<double>::infinity();

inline double squared(double value) { return value * value; }
inline double squared(const Vec& vector) { return dot(vector, vector); }
inline double maxOf(const Vec& vector) { return std::max(std::max(vector.x, vector.y), vector.z); }

/// Zero for a vector with no direction.
inline Vec unit(const Vec& vector) {
    const double size = length(vector);
    return size > 0 ? vector / size : Vec(0);
}

/// The part of `vector` at right angles to the unit vector `normal`.
inline Vec tangential(const Vec& vector, const Vec& normal) { return vector - dot(vector, normal) * normal; }

/// `vector`, shortened to `maxLength` if it is longer.
inline Vec limited(const Vec& vector, double maxLength) {
    const double size = length(vector);
    return size > maxLength ? vector * (maxLength / size) : vector;
}

/// A unit vector that looks random, but depends only on the two numbers.
inline Vec scatteredDirection(Id first, Id second) {
    std::uint32_t bits = ((first + 1) * 0x9E3779B1U) ^ ((second + 1) * 0x85EBCA77U);
    bits = (bits ^ bits >> 15U) * 0xC2B2AE3DU;
    return unit(Vec(bits >> 22U, bits >> 12U & 1023U, bits >> 2U & 1023U) - 511.5);
}

/// When height + speed·t + acceleration·t²/2 next falls through zero, in the form that loses no digits.
inline double timeToFall(double height, double speed, double acceleration) {
    const double discriminant = speed * speed - 2 * acceleration * height;
    if (discriminant < 0) return never;
    if (speed < 0) return 2 * height / (std::sqrt(discriminant) - speed);
    return acceleration < 0 ? (speed + std::sqrt(discriminant)) / -acceleration : never;
}

/// A box along the world's axes. It starts empty.
struct Aabb {
    Vec min{never};
    Vec max{-never};

    static Aabb around(const Vec& centre, const Vec& half) { return {centre - half, centre + half}; }
    [[nodiscard]] Vec centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Aabb grown(double margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Aabb joined(const Aabb& other) const { return {glm::min(min, other.min), glm::max(max, other.max)}; }
    [[nodiscard]] bool overlaps(const Aabb& other) const {
        return maxOf(glm::max(min - other.max, other.min - max)) <= 0;
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] double squaredDistance(const Aabb& other) const {
        return squared(glm::max(glm::max(min - other.max, other.min - max), 0.0));
    }
    [[nodiscard]] bool contains(const Aabb& other) const {
        return maxOf(glm::max(min - other.min, other.max - max)) <= 0;
    }
};

} // namespace deuce::detail::physics
