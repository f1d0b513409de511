#pragma once

#include <cstdint>

namespace deuce {

/// How a change is paced. `In` starts gently, `Out` ends gently, and `InOut` does both.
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

/// How far a change has gone after `share` of its time: exactly 0 up to 0, and exactly 1 from 1 on.
[[nodiscard]] double eased(Ease ease, double share);

} // namespace deuce
