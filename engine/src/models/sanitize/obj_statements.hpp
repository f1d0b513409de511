#pragma once

#include "models/text/decode.hpp"
#include "models/text/scan.hpp"

// The syntax that OBJ and MTL files share.

namespace deuce::detail {

/// Calls `visit(keyword, rest, line)` for each statement. A backslash continues one on the next line.
template <class Visit>
void forEachStatement(std::string_view file, Visit visit) {
    const std::string utf8 = decodeText(file);
    std::string joined;
    std::string_view text = utf8;
    for (std::size_t line = 1; !text.empty(); ++line) {
        std::string_view statement = trimmed(takeLine(text));
        if (statement.starts_with('#')) continue;
        if (statement.ends_with('\\') && !text.empty()) {
            joined.append(statement.substr(0, statement.size() - 1)).append(" ");
            continue;
        }
        if (!joined.empty()) statement = joined.append(statement);
        const std::string_view keyword = takeWord(statement);
        if (!keyword.empty()) visit(keyword, trimmed(statement), line);
        joined.clear();
    }
}

inline std::string_view beforeComment(std::string_view text) { return text.substr(0, text.find('#')); }

/// A name may hold a #, so only one that stands alone starts a comment.
inline std::string_view nameIn(std::string_view text) { return trimmed(text.substr(0, text.find(" # "))); }

} // namespace deuce::detail
