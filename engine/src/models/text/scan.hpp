#pragma once

#include <string_view>

namespace deuce::detail {

inline constexpr std::string_view blanks = " \t\r\n\f\v\x1A";

std::string_view trimmed(std::string_view text, std::string_view unwanted = blanks);

/// Removes the first word from `text`, and returns it. Empty at the end.
std::string_view takeWord(std::string_view& text);

/// Removes the first line from `text`, with its LF, CR or CRLF, and returns it without them.
std::string_view takeLine(std::string_view& text);

/// Removes the digits at the start of `text`, and returns them.
std::string_view takeDigits(std::string_view& text);

/// Removes the first character if it is one of the two, and says whether it was.
bool takeEither(std::string_view& text, char one, char other);

} // namespace deuce::detail
