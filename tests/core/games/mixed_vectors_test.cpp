#include <deuce/core.hpp>

#include <gtest/gtest.h>

namespace {

// Each stands for a program that mixed vectors in its own way. Its operators give 7, so that they can be recognised.
namespace exact_operators {
glm::vec3 operator*(const glm::vec3& /*vector*/, double /*factor*/) { return glm::vec3(7); }
glm::vec3 operator+(glm::vec3 /*one*/, glm::dvec3 /*other*/) { return glm::vec3(7); }
double sum() { return (glm::vec3(1) * 2.0).x + (glm::vec3(1) * 2).x + (glm::vec3(1) + glm::dvec3(1)).x; }
} // namespace exact_operators

namespace converting_operators {
glm::dvec3 operator*(glm::dvec3 /*vector*/, double /*factor*/) { return glm::dvec3(7); }
glm::dvec3 operator-(glm::dvec3 /*one*/, glm::vec3 /*other*/) { return glm::dvec3(7); }
double sum() { return (glm::vec3(1) * 2.0).x + (glm::dvec3(1) * 2).x + (glm::vec3(1) - glm::dvec3(1)).x; }
} // namespace converting_operators

namespace template_operators {
template <class A, class B>
requires(!std::same_as<A, B>) glm::dvec3 operator+(glm::vec<3, A> /*one*/, glm::vec<3, B> /*other*/) {
    return glm::dvec3(7);
}
template <std::integral Whole>
glm::vec3 operator/(glm::vec3 /*vector*/, Whole /*divisor*/) {
    return glm::vec3(7);
}
double sum() { return (glm::vec3(1) + glm::dvec3(1)).x + (glm::vec3(1) / 2).x; }
} // namespace template_operators

TEST(MixedVectors, AProgramsOwnOperatorsAreStillChosen) {
    EXPECT_EQ(exact_operators::sum(), 21);
    EXPECT_EQ(converting_operators::sum(), 21);
    EXPECT_EQ(template_operators::sum(), 14);
}

TEST(MixedVectors, ANumberKeepsTheVectorsTypeAndTwoTypesGiveDoubles) {
    const glm::vec3 position(1, 2, 3);
    const glm::dvec3 velocity(0.1, 0, -4);
    static_assert(std::same_as<decltype(position * 0.5), glm::vec3>);
    static_assert(std::same_as<decltype(position + position), glm::vec3>);
    static_assert(std::same_as<decltype(2 * velocity), glm::dvec3>);
    EXPECT_EQ(position + velocity * 0.5, glm::dvec3(1.05, 2, 1));
    EXPECT_EQ(velocity - position / 2, glm::dvec3(0.1 - 0.5, -1, -5.5));
    EXPECT_EQ(0.5 * glm::vec2(2, 4) * glm::dvec2(3, 1), glm::dvec2(3, 2));
    EXPECT_EQ(glm::dot(position, velocity), 0.1 - 12);
    EXPECT_EQ(glm::cross(glm::vec3(1, 0, 0), glm::dvec3(0, 1, 0)), glm::dvec3(0, 0, 1));
    EXPECT_EQ(glm::distance(glm::dvec3(1, 2, 0), position), 3);
}

} // namespace
