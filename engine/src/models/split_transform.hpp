#pragma once

#include "base/affine.hpp"

#include <optional>

namespace deuce::detail {

/// A matrix as nodes can hold it. One that shears needs a second node inside the first.
struct SplitTransform {
    Pose outer{};
    std::optional<glm::quat> innerRotation{};
};

SplitTransform splitTransform(const glm::dmat4& matrix);

} // namespace deuce::detail
