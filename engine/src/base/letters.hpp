#pragma once

#include <algorithm>
#include <string_view>

namespace deuce::detail {

/// Whether two texts are equal but for the case of ASCII letters.
inline bool sameLetters(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [&](char a, char b) { return lower(a) == lower(b); });
}

} // namespace deuce::detail
