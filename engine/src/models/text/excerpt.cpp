#include "models/text/excerpt.hpp"

#include "base/message.hpp"

#include <algorithm>

namespace deuce::detail {

std::string excerpt(std::string_view text) {
    constexpr std::size_t maxLength = 200;
    std::string shown(text.substr(0, maxLength));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' ' || letter == 127; }, '?');
    return inQuotes(shown + (text.size() > maxLength ? "..." : ""));
}

} // namespace deuce::detail
