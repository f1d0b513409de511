#include "models/text/scan.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

bool isBlank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == '\x1A'; }

template <class Wanted>
std::string_view takeWhile(std::string_view& text, Wanted wanted) {
    const std::string_view taken = text.substr(0, std::find_if_not(text.begin(), text.end(), wanted) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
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

std::string_view takeDigits(std::string_view& text) {
    return takeWhile(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

bool takeEither(std::string_view& text, char one, char other) {
    const bool found = text.starts_with(one) || text.starts_with(other);
    if (found) text.remove_prefix(1);
    return found;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = takeWhile(text, [](char letter) { return letter != '\n' && letter != '\r'; });
    for (const char ending : {'\r', '\n'}) takeEither(text, ending, ending);
    return line;
}

} // namespace deuce::detail
