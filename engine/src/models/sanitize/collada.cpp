#include "models/sanitize/sanitize.hpp"
#include "models/text/decode.hpp"
#include "models/text/scan.hpp"

namespace deuce::detail {

std::string sanitizeCollada(std::string_view file) {
    // Assimp fails on a colour or a number that has space before it, as indented XML does.
    std::string output;
    for (const char letter : decodeText(file)) {
        if (!output.ends_with('>') || blanks.find(letter) == std::string_view::npos) output += letter;
    }
    return output;
}

} // namespace deuce::detail
