#pragma once

#include <string>
#include <string_view>

namespace deuce::detail {

/// A text file as UTF-8, without its byte order mark. A file with no mark keeps its bytes.
std::string decodeText(std::string_view file);

} // namespace deuce::detail
