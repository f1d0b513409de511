#include "models/sanitize/number.hpp"

#include "base/bytes.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

namespace deuce::detail {

void appendNumber(std::string& text, std::string_view word, std::size_t line) {
    std::string_view rest = word;
    takeEither(rest, '-', '+');
    const std::string_view whole = takeDigits(rest);
    const std::string_view fraction = takeEither(rest, '.', ',') ? takeDigits(rest) : "";
    const std::string_view exponent = rest;
    bool valid = !whole.empty() || !fraction.empty();
    if (takeEither(rest, 'e', 'E')) {
        takeEither(rest, '-', '+');
        valid &= !takeDigits(rest).empty();
    }
    if (!valid || !rest.empty()) refuse("line ", line, " has ", excerpt(word), " where a finite number should be");
    text += word.starts_with('-') ? " -" : " ";
    text += whole.empty() ? "0" : whole;
    if (!fraction.empty()) text.append(".").append(fraction);
    text += exponent;
}

} // namespace deuce::detail
