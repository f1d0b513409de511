#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "models/sanitize/number.hpp"
#include "models/sanitize/obj_statements.hpp"
#include "models/sanitize/sanitize.hpp"

namespace deuce::detail {
namespace {

/// The file's name, after options such as `-s 1 1 1` and `-clamp on`.
std::string_view afterMapOptions(std::string_view text) {
    for (std::string_view rest = text; trimmed(rest).starts_with('-'); text = rest) {
        const std::string_view option = takeWord(rest);
        if (takeWord(rest).empty()) break;
        const int more = option == "-mm" ? 1 : (option.size() == 2 ? 2 : 0);
        for (int taken = 0; taken < more; ++taken) {
            std::string_view ahead = rest;
            if (takeWord(ahead).find_first_not_of("0123456789+-.e") == std::string_view::npos) rest = ahead;
        }
    }
    return trimmed(text);
}

} // namespace

std::string sanitizeMtl(std::string_view file) {
    std::string output;
    forEachStatement(file, [&](std::string_view written, std::string_view rest, std::size_t line) {
        const std::string keyword = lowerCase(written);
        if (keyword == "newmtl") output += message("newmtl ", nameIn(rest), "\n");
        if (output.empty()) return;
        if (keyword == "map_kd" || keyword == "map_ke") {
            output += message("map_K", keyword.substr(5), " ", afterMapOptions(nameIn(rest)), "\n");
        }
        const bool color = keyword == "kd" || keyword == "ke";
        if (!color && keyword != "d" && keyword != "tr") return;
        try {
            std::string statement = keyword;
            if (keyword != "d") statement[0] = keyword == "tr" ? 'T' : 'K';
            rest = beforeComment(rest);
            const std::string_view first = takeWord(rest);
            appendNumber(statement, first, line);
            // One number is a grey.
            for (int more = 0; color && more < 2; ++more) {
                const std::string_view next = takeWord(rest);
                appendNumber(statement, next.empty() ? first : next, line);
            }
            output.append(statement).append("\n");
        } catch (const BadContent&) {
            return; // Such as a spectral colour, for which the default serves.
        }
    });
    return output + "\n";
}

} // namespace deuce::detail
