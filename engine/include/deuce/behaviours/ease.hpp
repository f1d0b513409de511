#pragma once

#include <cstdint>

namespace deuce {

/// An easing curve. `In` starts gently, `Out` ends gently, and `InOut` does both.
/// Back overshoots once, Elastic rings like a spring, and Bounce rebounds like a ball.
enum class Ease : std::uint8_t {
    // clang-format off
    Linear,
    InQuad, OutQuad, InOutQuad,
    InCubic, OutCubic, InOutCubic,
    InSine, OutSine, InOutSine,
    InExpo, OutExpo, InOutExpo,
    InBack, OutBack, InOutBack,
    InElastic, OutElastic, InOutElastic,
    InBounce, OutBounce, InOutBounce,
    // clang-format on
};

/// The eased progress after the fraction `share` of the time. It is exactly 0 for a share of 0 or less, and exactly 1
/// for a share of 1 or more.
[[nodiscard]] double eased(Ease ease, double share);

} // namespace deuce
