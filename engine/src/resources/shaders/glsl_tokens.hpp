#pragma once

#include <string_view>
#include <vector>

namespace deuce::detail {

/// A name, a number, or one character of punctuation.
struct GlslToken {
    std::string_view text;
    int line = 1;
    bool inDirective = false;
    bool followsSpace = false;

    [[nodiscard]] bool isName() const;
};

/// The tokens point into `text`. Comments are left out.
std::vector<GlslToken> tokeniseGlsl(std::string_view text);

} // namespace deuce::detail
