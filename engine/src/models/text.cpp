#include "models/text.hpp"

#include "base/bytes.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

bool isBlank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == '\x1A'; }

/// Removes the first letter if it is one of the two.
bool takeEither(std::string_view& text, char one, char other) {
    const bool found = text.starts_with(one) || text.starts_with(other);
    if (found) text.remove_prefix(1);
    return found;
}

template <class Wanted>
std::string_view takeWhile(std::string_view& text, Wanted wanted) {
    const std::string_view taken = text.substr(0, std::find_if_not(text.begin(), text.end(), wanted) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view takeDigits(std::string_view& text) {
    return takeWhile(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

} // namespace

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string_view takeWord(std::string_view& text) {
    takeWhile(text, [](char letter) { return isBlank(letter); });
    return takeWhile(text, [](char letter) { return !isBlank(letter); });
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = takeWhile(text, [](char letter) { return letter != '\n' && letter != '\r'; });
    for (const char ending : {'\r', '\n'}) takeEither(text, ending, ending);
    return line;
}

void appendUtf8(std::string& text, char32_t letter) {
    if (letter < 0x80) return text.push_back(static_cast<char>(letter));
    const unsigned following = letter < 0x800 ? 1 : (letter < 0x10000 ? 2 : 3);
    text += static_cast<char>(0xFF80U >> following | letter >> (6 * following));
    for (unsigned left = following; left-- > 0;) text += static_cast<char>(0x80U | (letter >> (6 * left) & 0x3FU));
}

std::string asUtf8(std::string_view file) {
    if (file.starts_with("\xEF\xBB\xBF")) return std::string(file.substr(3));
    const bool lowFirst = file.starts_with("\xFF\xFE");
    if (!lowFirst && !file.starts_with("\xFE\xFF")) return std::string(file);
    std::string text;
    char32_t surrogate = 0;
    for (std::size_t at = 2; at + 1 < file.size(); at += 2) {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(file[at + (second ? 1 : 0)]); };
        const char32_t unit = byte(lowFirst) * 256U + byte(!lowFirst);
        if (unit >= 0xD800 && unit < 0xDC00) {
            surrogate = unit - 0xD800;
        } else {
            appendUtf8(text, unit >= 0xDC00 && unit < 0xE000 ? 0x10000 + surrogate * 0x400 + (unit - 0xDC00) : unit);
        }
    }
    return text;
}

void appendNumber(std::string& text, std::string_view word, std::size_t line) {
    std::string_view rest = word;
    takeEither(rest, '-', '+');
    const std::string_view whole = takeDigits(rest);
    const std::string_view fraction = takeEither(rest, '.', ',') ? takeDigits(rest) : "";
    const std::string_view exponent = rest;
    bool sound = !whole.empty() || !fraction.empty();
    if (takeEither(rest, 'e', 'E')) {
        takeEither(rest, '-', '+');
        sound &= !takeDigits(rest).empty();
    }
    if (!sound || !rest.empty()) refuse("line ", line, " has ", excerpt(word), " where a finite number should be");
    text += word.starts_with('-') ? " -" : " ";
    text += whole.empty() ? "0" : whole;
    if (!fraction.empty()) text.append(".").append(fraction);
    text += exponent;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string shown(text.substr(0, longest));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' ' || letter == 127; }, '?');
    return inQuotes(shown + (text.size() > longest ? "..." : ""));
}

} // namespace deuce::detail
