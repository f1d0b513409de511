#pragma once

#include "base/compiler.hpp"
#include "dynamics/maths.hpp"

#include <glm/vec4.hpp>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace deuce::detail::physics {

// Four floats in one register, on every processor that the compiler can vectorise for. Each operation is rounded as
// IEEE 754 says, so all of them give the same bits.

#ifdef __GNUC__
using Float4 [[gnu::vector_size(16)]] = float;
DEUCE_ALWAYS_INLINE inline Float4 max4(Float4 first, Float4 second) { return first > second ? first : second; }
DEUCE_ALWAYS_INLINE inline Float4 min4(Float4 first, Float4 second) { return first < second ? first : second; }
#else
using Float4 = glm::vec4;
inline Float4 max4(Float4 first, Float4 second) { return glm::max(second, first); }
inline Float4 min4(Float4 first, Float4 second) { return glm::min(second, first); }
#endif

DEUCE_ALWAYS_INLINE inline Float4 splat(float value) { return Float4{value, value, value, value}; }
DEUCE_ALWAYS_INLINE inline Float4 pack(const glm::vec3& vector, float last) {
    return Float4{vector.x, vector.y, vector.z, last};
}
DEUCE_ALWAYS_INLINE inline glm::vec3 unpack(Float4 lanes) { return {lanes[0], lanes[1], lanes[2]}; }
inline float sumOf(Float4 lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }
inline float maxLane(Float4 lanes) { return std::max(std::max(lanes[0], lanes[1]), std::max(lanes[2], lanes[3])); }

#if defined(__GNUC__) && defined(__SSE__)
DEUCE_ALWAYS_INLINE inline Float4 sqrt4(Float4 lanes) { return _mm_sqrt_ps(lanes); }
DEUCE_ALWAYS_INLINE inline void transpose(Float4& a, Float4& b, Float4& c, Float4& d) { _MM_TRANSPOSE4_PS(a, b, c, d); }
#else
DEUCE_ALWAYS_INLINE inline Float4 sqrt4(Float4 lanes) {
    return Float4{std::sqrt(lanes[0]), std::sqrt(lanes[1]), std::sqrt(lanes[2]), std::sqrt(lanes[3])};
}
DEUCE_ALWAYS_INLINE inline void transpose(Float4& a, Float4& b, Float4& c, Float4& d) {
    const Float4 first{a[0], b[0], c[0], d[0]};
    const Float4 second{a[1], b[1], c[1], d[1]};
    const Float4 third{a[2], b[2], c[2], d[2]};
    d = Float4{a[3], b[3], c[3], d[3]};
    a = first;
    b = second;
    c = third;
}
#endif

/// Four vectors, one in each lane.
struct Vec3x4 {
    Float4 x{}, y{}, z{};

    void setLane(int lane, const glm::vec3& vector) {
        x[lane] = vector.x;
        y[lane] = vector.y;
        z[lane] = vector.z;
    }
    [[nodiscard]] glm::vec3 lane(int lane) const { return {x[lane], y[lane], z[lane]}; }
};

DEUCE_ALWAYS_INLINE inline Vec3x4 operator+(const Vec3x4& a, const Vec3x4& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
DEUCE_ALWAYS_INLINE inline Vec3x4 operator-(const Vec3x4& a, const Vec3x4& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
DEUCE_ALWAYS_INLINE inline Vec3x4 operator*(Float4 scale, const Vec3x4& a) {
    return {scale * a.x, scale * a.y, scale * a.z};
}
DEUCE_ALWAYS_INLINE inline Float4 dot4(const Vec3x4& a, const Vec3x4& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
DEUCE_ALWAYS_INLINE inline Vec3x4 cross4(const Vec3x4& a, const Vec3x4& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
/// Shortens each vector to `maxLength` if it is longer.
DEUCE_ALWAYS_INLINE inline Vec3x4 limited4(const Vec3x4& a, Float4 maxLength) {
    return min4(maxLength / sqrt4(dot4(a, a) + splat(std::numeric_limits<float>::min())), splat(1)) * a;
}

/// A vector and one more number for each of four balls.
struct Gathered {
    Vec3x4 vector;
    Float4 last;
};

/// `row(lane)` gives a reference to the four floats of that lane's ball.
template <class Row>
DEUCE_ALWAYS_INLINE inline Gathered gather(const Row& row) {
    Gathered all{{row(0), row(1), row(2)}, row(3)};
    transpose(all.vector.x, all.vector.y, all.vector.z, all.last);
    return all;
}

template <class Row>
DEUCE_ALWAYS_INLINE inline void scatter(Gathered all, const Row& row) {
    transpose(all.vector.x, all.vector.y, all.vector.z, all.last);
    row(0) = all.vector.x;
    row(1) = all.vector.y;
    row(2) = all.vector.z;
    row(3) = all.last;
}

} // namespace deuce::detail::physics
