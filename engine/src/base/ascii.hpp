#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace deuce::detail {

/// Whether two texts are equal but for the case of ASCII letters.
inline bool equalsIgnoringCase(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [&](char a, char b) { return lower(a) == lower(b); });
}

/// Converts A to Z alone, whatever the locale.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

} // namespace deuce::detail
