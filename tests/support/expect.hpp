#pragma once

#include <deuce/base/error.hpp>
#include <deuce/base/values.hpp>

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>

namespace deuce::test {

/// Whether two points are within `tolerance` of each other.
inline testing::AssertionResult near(glm::dvec3 actual, glm::dvec3 expected, double tolerance = 1e-5) {
    if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "{" << actual.x << ", " << actual.y << ", " << actual.z << "} is not within "
                                       << tolerance << " of {" << expected.x << ", " << expected.y << ", " << expected.z
                                       << "}";
}

/// Whether `call` throws a `Thrown` whose message has all of `words`.
template <class Thrown = Error, class Call>
testing::AssertionResult refuses(Call call, std::initializer_list<std::string> words) {
    try {
        call();
    } catch (const Thrown& error) {
        for (const std::string& word : words) {
            if (std::string(error.what()).find(word) == std::string::npos) {
                return testing::AssertionFailure() << "no \"" << word << "\" in: " << error.what();
            }
        }
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "nothing was thrown";
}

} // namespace deuce::test
