#include "base/argument_check.hpp"

namespace deuce::detail {

void ArgumentCheck::fail(std::string_view problem) const {
    throw InvalidArgument(message(describe != nullptr ? describe(*this) : std::string(name), ": ", problem));
}

void ArgumentCheck::failRange(std::string_view field, double value, double min, double max) const {
    if (max == maxLength && !(value > max)) fail(message(field, " must be ", min, " or more, got ", value));
    fail(message(field, " must be from ", min, " to ", max, ", got ", value));
}

void ArgumentCheck::failFinite(std::string_view field, std::string_view value) const {
    fail(message(field, " must be finite and within ", maxLength, ", got ", value));
}

void ArgumentCheck::positive(std::string_view field, double value) const {
    if (!(value > 0)) fail(message(field, " must be above 0, got ", value));
    finite(field, value);
}

void ArgumentCheck::finite(std::string_view field, double value) const {
    if (!(std::abs(value) <= maxLength)) failFinite(field, message(value));
}

void ArgumentCheck::color(std::string_view field, Color value) const {
    for (const float channel : {value.r, value.g, value.b, value.a}) {
        if (!(channel >= 0 && channel <= 1)) fail(message(field, " must have channels from 0 to 1, got ", value));
    }
}

void ArgumentCheck::size(std::string_view field, Size value) const {
    if (value.width < 1 || value.height < 1) fail(message(field, " must be at least 1x1, got ", value));
}

} // namespace deuce::detail
