#pragma once

#include <string>
#include <string_view>

namespace deuce::detail {

/// The start of some text from a file, in quotes and without control codes, for use in a message.
std::string excerpt(std::string_view text);

} // namespace deuce::detail
