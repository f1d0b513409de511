#pragma once

#include <string>
#include <string_view>

namespace deuce::detail {

inline constexpr std::string_view blanks = " \t\r\n\f\v\x1A";

std::string_view trimmed(std::string_view text, std::string_view unwanted = blanks);

/// Removes the first word from `text`, and returns it. Empty at the end.
std::string_view takeWord(std::string_view& text);

/// Removes the first line from `text`, with its LF, CR or CRLF, and returns it without them.
std::string_view takeLine(std::string_view& text);

void appendUtf8(std::string& text, char32_t letter);

/// Without a byte order mark, and turned from UTF-16 where one says so.
std::string asUtf8(std::string_view file);

/// Appends a space and the number, spelt as Assimp reads it best. Throws BadContent, which names `line`, if it is none.
void appendNumber(std::string& text, std::string_view word, std::size_t line);

/// At most the start of a file's text, in quotes and without control codes, for a message.
std::string excerpt(std::string_view text);

} // namespace deuce::detail
