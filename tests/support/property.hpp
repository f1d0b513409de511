#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace deuce::test {

/// Whether `property` holds for `cases` generated inputs. The seed is fixed, so every run sees the same ones.
template <class Property>
testing::AssertionResult holds(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 20261225;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata{}, params);
    if (result.template is<rc::detail::SuccessResult>()) return testing::AssertionSuccess();
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    return testing::AssertionFailure() << report.str();
}

/// A generated number from `least` to `most`, for use inside a property.
inline double anyBetween(double least, double most) {
    constexpr int steps = 1 << 20;
    return least + (most - least) * *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, steps + 1)) / steps;
}

} // namespace deuce::test
