#include "models/text.hpp"
#include "models/tidy.hpp"

namespace deuce::detail {

std::string tidyCollada(std::string_view file) {
    // Assimp fails on a colour or a number that has space before it, as indented XML does.
    std::string tidy;
    for (const char letter : asUtf8(file)) {
        if (!tidy.ends_with('>') || blanks.find(letter) == std::string_view::npos) tidy += letter;
    }
    return tidy;
}

} // namespace deuce::detail
