#include "models/sanitize/number.hpp"

#include "base/bytes.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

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

std::optional<float> parseNumber(std::string_view word) {
    std::string text(word);
    std::replace(text.begin(), text.end(), ',', '.');
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    float number = 0;
    return stream >> number && stream.eof() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace deuce::detail
