#include "files/file_bytes.hpp"
#include "models/text.hpp"
#include "models/tidy.hpp"

namespace deuce::detail {

std::string tidyAse(std::string_view file) {
    std::string text = asUtf8(file);
    std::int64_t depth = 0;
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"' || letter == '\n') quoted = letter == '"' && !quoted;
        if (!quoted && letter == '{') ++depth;
        if (!quoted && letter == '}') --depth;
    }
    if (depth > 0) refuse("the ASE file is truncated: it ends inside a block");
    return text;
}

} // namespace deuce::detail
