#pragma once

#include "base/message.hpp"

#include <cmath>

namespace deuce::detail {

/// No coordinate, length or scale may be larger, which leaves room to square them in a float.
inline constexpr double maxLength = 1e18;

/// Refuses bad values with InvalidArgument, such as `setTickRate: the rate in hertz must be from 0.001 to 100000`.
/// It builds no text until something is wrong.
class ArgumentCheck {
public:
    explicit ArgumentCheck(std::string_view call) : name(call) {}

    [[noreturn]] void fail(std::string_view problem) const;

    void range(std::string_view field, double value, double min, double max) const {
        if (!(value >= min && value <= max)) failRange(field, value, min, max);
    }
    /// From 0 to maxLength. Returns the value as it is stored.
    float length(std::string_view field, double value) const { // NOLINT(modernize-use-nodiscard)
        range(field, value, 0, maxLength);
        return static_cast<float>(value);
    }
    void positive(std::string_view field, double value) const;
    void finite(std::string_view field, double value) const;
    template <glm::length_t Length, class Real>
    void finite(std::string_view field, glm::vec<Length, Real> value) const {
        if (!isFinite(value)) failFinite(field, message(value));
    }
    void color(std::string_view field, Color value) const;
    /// At least one pixel each way.
    void size(std::string_view field, Size value) const;

    template <glm::length_t Length, class Real>
    static bool isFinite(glm::vec<Length, Real> value) {
        bool finite = true;
        for (glm::length_t axis = 0; axis < Length; ++axis) finite &= std::abs(value[axis]) <= Real(maxLength);
        return finite;
    }

    std::string_view name;

protected:
    /// Gives the words before the colon. Not virtual, so that the compiler can drop a check that never fails.
    std::string (*describe)(const ArgumentCheck&) = nullptr;

private:
    [[noreturn]] void failRange(std::string_view field, double value, double min, double max) const;
    [[noreturn]] void failFinite(std::string_view field, std::string_view value) const;
};

} // namespace deuce::detail
