#include "base/bytes.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/decode.hpp"
#include "models/text/scan.hpp"

#include <charconv>

namespace deuce::detail {
namespace {

/// Assimp takes the last vertex for any that is out of range.
void checkAseCorners(std::string_view text) {
    const auto number = [](std::string_view digits) {
        std::uint64_t value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    };
    std::uint64_t vertices = 0;
    for (std::size_t line = 1; !text.empty(); ++line) {
        std::string_view rest = takeLine(text);
        const std::string_view keyword = takeWord(rest);
        if (keyword == "*MESH_NUMVERTEX") vertices = number(takeWord(rest));
        if (keyword != "*MESH_FACE") continue;
        for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
            if (word.size() < 2 || word[0] < 'A' || word[0] > 'C' || word[1] != ':') continue;
            const std::uint64_t index = number(word.size() > 2 ? word.substr(2) : takeWord(rest));
            if (index >= vertices) refuse("line ", line, " uses index ", index, " of ", vertices, " vertices");
        }
    }
}

} // namespace

std::string sanitizeAse(std::string_view file) {
    std::string text = decodeText(file);
    std::int64_t depth = 0;
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"' || letter == '\n') quoted = letter == '"' && !quoted;
        if (!quoted && letter == '{') ++depth;
        if (!quoted && letter == '}') --depth;
    }
    if (depth > 0) refuse("the ASE file is truncated: it ends inside a block");
    checkAseCorners(text);
    return text;
}

} // namespace deuce::detail
