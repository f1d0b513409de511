#include "scene/check.hpp"

#include <deuce/behaviours/ease.hpp>

#include <array>
#include <numbers>

namespace deuce {
namespace {

double bounceOut(double share) {
    const double q = 2.75 * share;
    if (q < 1) return q * q;
    if (q < 2) return (q - 1.5) * (q - 1.5) + 3.0 / 4;
    if (q < 2.5) return (q - 2.25) * (q - 2.25) + 15.0 / 16;
    return (q - 2.625) * (q - 2.625) + 63.0 / 64;
}

/// Doubles ten times, shifted so that it starts from exactly 0.
double expoIn(double share) { return (std::exp2(10 * share) - 1) / 1023; }

/// The `In` curve of each family, in the order of Ease.
constexpr std::array<double (*)(double), 7> curvesIn{
    [](double p) { return p * p; },
    [](double p) { return p * p * p; },
    [](double p) { return 1 - std::cos(p * std::numbers::pi / 2); },
    expoIn,
    [](double p) { return p * p * (p + 1.70158 * (p - 1)); }, // Overshoots by a tenth.
    [](double p) { return expoIn(p) * std::cos((1 - p) * 2 * std::numbers::pi / 0.3); },
    [](double p) { return 1 - bounceOut(1 - p); },
};

} // namespace

double eased(Ease ease, double share) {
    const detail::Check check("eased");
    check.range("ease", static_cast<int>(ease), 0, static_cast<int>(Ease::InOutBounce));
    check.finite("the share", share);
    if (share <= 0) return 0;
    if (share >= 1) return 1;
    if (ease == Ease::Linear) return share;
    const int place = static_cast<int>(ease) - 1;
    const auto in = curvesIn[place / 3];
    if (place % 3 == 0) return in(share);
    if (place % 3 == 1) return 1 - in(1 - share);
    return share < 0.5 ? in(2 * share) / 2 : 1 - in(2 - 2 * share) / 2;
}

} // namespace deuce
