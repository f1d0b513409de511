#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace deuce::detail {

/// The finite number that the whole of `text` spells, in any locale. Empty if there is none, or it does not fit.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    // std::from_chars would do, but libc++ 14 has it only for integers.
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    Number value{};
    if (stream >> value && stream.eof()) return value;
    return std::nullopt;
}

} // namespace deuce::detail
