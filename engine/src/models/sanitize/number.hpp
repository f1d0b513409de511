#pragma once

#include <string>
#include <string_view>

namespace deuce::detail {

/// Appends a space and the number in `word`, in the form that Assimp reads correctly.
/// Throws BadContent, which names `line`, unless the word is a finite number.
void appendNumber(std::string& text, std::string_view word, std::size_t line);

} // namespace deuce::detail
