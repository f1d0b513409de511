#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "models/sanitize/number.hpp"
#include "models/sanitize/obj_statements.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/excerpt.hpp"

#include <algorithm>
#include <array>

namespace deuce::detail {
namespace {

/// Before a texture's options, which keeps Assimp from taking them off its name.
constexpr char mapOptionsMark = ':';

/// The spelling that Assimp knows, or empty if the keyword is none of `known`.
std::string_view spellingOf(std::string_view keyword, std::initializer_list<std::string_view> known) {
    const auto* found = std::find_if(known.begin(), known.end(),
                                     [&](std::string_view spelling) { return equalsIgnoringCase(keyword, spelling); });
    return found != known.end() ? *found : "";
}

/// One number stands for all `count`, as in a grey. Empty for anything else, such as a spectral colour.
std::string numberStatement(std::string_view keyword, std::string_view rest, int count, std::size_t line) {
    std::string statement(keyword);
    const std::string_view first = takeWord(rest);
    try {
        for (int at = 0; at < count; ++at) {
            const std::string_view word = at > 0 ? takeWord(rest) : first;
            appendNumber(statement, word.empty() ? first : word, line);
        }
    } catch (const BadContent&) {
        return "";
    }
    return statement + "\n";
}

} // namespace

MtlMap parseMtlMap(std::string_view name) {
    MtlMap map;
    takeEither(name, mapOptionsMark, mapOptionsMark);
    for (std::string_view rest = name; trimmed(rest).starts_with('-'); name = rest) {
        const std::string_view option = takeWord(rest);
        const std::string_view first = takeWord(rest);
        if (first.empty()) break;
        std::array<std::optional<float>, 3> numbers{parseNumber(first)};
        const std::size_t maxNumbers = option == "-mm" ? 2 : (option.size() == 2 ? 3 : 1);
        for (std::size_t at = 1; at < maxNumbers; ++at) {
            std::string_view ahead = rest;
            numbers[at] = parseNumber(takeWord(ahead));
            if (numbers[at]) rest = ahead;
        }
        if (option == "-s") map.scale = {numbers[0].value_or(1), numbers[1].value_or(1)};
        if (option == "-o") map.offset = {numbers[0].value_or(0), numbers[1].value_or(0)};
        if (option == "-bm") map.bumpMultiplier = numbers[0].value_or(1);
        if (option == "-clamp") map.clamp = equalsIgnoringCase(first, "on");
    }
    map.file = trimmed(name);
    return map;
}

std::string sanitizeMtl(std::string_view file, const WarningSink& warn) {
    std::string output;
    forEachStatement(file, [&](std::string_view keyword, std::string_view rest, std::size_t line) {
        if (equalsIgnoringCase(keyword, "newmtl")) output += message("newmtl ", nameIn(rest), "\n");
        if (output.empty()) return;
        if (const auto color = spellingOf(keyword, {"Kd", "Ke", "Ks"}); !color.empty()) {
            output += numberStatement(color, beforeComment(rest), 3, line);
        } else if (const auto number = spellingOf(keyword, {"d", "Tr", "Ns"}); !number.empty()) {
            output += numberStatement(number, beforeComment(rest), 1, line);
        } else if (const auto map = spellingOf(
                       keyword, {"map_Kd", "map_Ke", "map_Ka", "map_d", "map_bump", "bump", "norm", "map_Kn"});
                   !map.empty()) {
            output += message(map, " ", std::string(1, mapOptionsMark), nameIn(rest), "\n");
        } else if (lowerCase(keyword).starts_with("map_") || !spellingOf(keyword, {"disp", "decal", "refl"}).empty()) {
            warn(message("its ", excerpt(keyword), " texture ", excerpt(parseMtlMap(nameIn(rest)).file),
                         " is not drawn"));
        }
    });
    return output + "\n";
}

} // namespace deuce::detail
