/// \file
/// Arithmetic that mixes `float` and `double` vectors, which GLM itself refuses.
///
/// A vector times or over any number keeps the vector's type: `glm::vec3(1, 0, 0) * tick.dt` is a `glm::vec3`.
/// A `float` vector with a `double` one gives doubles: `node.position() + bounce.velocity()` is a `glm::dvec3`.
/// `glm::dot`, `glm::cross` and `glm::distance` accept such a pair too.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <concepts>
#include <type_traits>

/// \cond
// Every function here is a template, and takes both of its arguments through a conversion. That is the worst match
// that C++ has, so GLM's own overloads and a program's own are always preferred.
namespace deuce::detail {

/// Accepts exactly one of `Accepted`, and holds it as a `Value`.
template <class Value, class... Accepted>
struct Operand {
    template <class Given>
    requires(std::same_as<Given, Accepted> || ...) Operand(const Given& given) : value(given) {}
    Value value;
};

struct ScalarOperand {
    template <class Given>
    requires std::is_arithmetic_v<Given> ScalarOperand(Given given) : value(static_cast<double>(given)) {}
    double value;
};

template <glm::length_t Length, class... Reals>
using VectorOperand = Operand<glm::vec<Length, double>, glm::vec<Length, Reals>...>;
template <glm::length_t Length>
using MixedOperand = VectorOperand<Length, float, double>;

} // namespace deuce::detail

// In GLM's namespace, where argument-dependent lookup finds them and no operator of the program's can hide them.
namespace glm {

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define DEUCE_SCALE(L, Real) \
    template <class = void> vec<L, Real> operator*(deuce::detail::VectorOperand<L, Real> a, deuce::detail::ScalarOperand b) { return vec<L, Real>(a.value * b.value); } \
    template <class = void> vec<L, Real> operator*(deuce::detail::ScalarOperand a, deuce::detail::VectorOperand<L, Real> b) { return vec<L, Real>(a.value * b.value); } \
    template <class = void> vec<L, Real> operator/(deuce::detail::VectorOperand<L, Real> a, deuce::detail::ScalarOperand b) { return vec<L, Real>(a.value / b.value); }
#define DEUCE_COMBINE(L, op) \
    template <class = void> vec<L, double> operator op(deuce::detail::MixedOperand<L> a, deuce::detail::MixedOperand<L> b) { return a.value op b.value; }
#define DEUCE_MIX(L) \
    DEUCE_SCALE(L, float) DEUCE_SCALE(L, double) DEUCE_COMBINE(L, +) DEUCE_COMBINE(L, -) DEUCE_COMBINE(L, *) DEUCE_COMBINE(L, /)
DEUCE_MIX(2)
DEUCE_MIX(3)
DEUCE_MIX(4)
#undef DEUCE_MIX
#undef DEUCE_COMBINE
#undef DEUCE_SCALE
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

template <class = void>
double dot(deuce::detail::MixedOperand<3> a, deuce::detail::MixedOperand<3> b) {
    return dot(a.value, b.value);
}
template <class = void>
dvec3 cross(deuce::detail::MixedOperand<3> a, deuce::detail::MixedOperand<3> b) {
    return cross(a.value, b.value);
}
template <class = void>
double distance(deuce::detail::MixedOperand<3> a, deuce::detail::MixedOperand<3> b) {
    return distance(a.value, b.value);
}

} // namespace glm
/// \endcond
