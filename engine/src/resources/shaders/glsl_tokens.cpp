#include "resources/shaders/glsl_tokens.hpp"

#include <algorithm>
#include <utility>

namespace deuce::detail {

namespace {

bool isGlslDigit(char letter) { return letter >= '0' && letter <= '9'; }

bool isGlslLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

/// The length of the white space, comment or line continuation that `rest` starts with.
std::size_t blankLength(std::string_view rest) {
    if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
    if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    for (const std::string_view blank : {" ", "\t", "\r", "\n", "\\\n", "\\\r\n", "\xEF\xBB\xBF"}) {
        if (rest.starts_with(blank)) return blank.size();
    }
    return 0;
}

std::size_t tokenLength(std::string_view rest) {
    const bool isNumber = isGlslDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isGlslDigit(rest[1]));
    if (!isNumber && !isGlslLetter(rest[0])) return 1;
    const auto continues = [&](char letter) {
        return isGlslLetter(letter) || isGlslDigit(letter) || (isNumber && letter == '.');
    };
    return std::find_if_not(rest.begin(), rest.end(), continues) - rest.begin();
}

} // namespace

bool GlslToken::isName() const { return !text.empty() && isGlslLetter(text[0]); }

std::vector<GlslToken> tokeniseGlsl(std::string_view text) {
    std::vector<GlslToken> tokens;
    GlslToken next;
    int continuedLines = 0; // A directive is put on one line, so that it survives being written out again.
    while (!text.empty()) {
        const std::size_t blank = blankLength(text);
        if (blank > 0) {
            continuedLines += static_cast<int>(std::count(text.begin(), text.begin() + blank, '\n'));
            next.inDirective &= text[0] != '\n';
            if (!next.inDirective) next.line += std::exchange(continuedLines, 0);
            next.followsSpace = true;
            text.remove_prefix(blank);
            continue;
        }
        next.text = text.substr(0, tokenLength(text));
        next.inDirective |= next.text == "#";
        tokens.push_back(next);
        next.followsSpace = false;
        text.remove_prefix(next.text.size());
    }
    return tokens;
}

} // namespace deuce::detail
