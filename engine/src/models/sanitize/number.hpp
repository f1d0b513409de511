#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace deuce::detail {

/// Appends a space and the number in `word`, in the form that Assimp reads correctly.
/// Throws BadContent, which names `line`, unless the word is a finite number.
void appendNumber(std::string& text, std::string_view word, std::size_t line);

/// Empty unless the word is a finite number. The locale has no effect.
std::optional<float> parseNumber(std::string_view word);

} // namespace deuce::detail
