#include "models/referenced_path.hpp"

#include "base/ascii.hpp"
#include "base/bytes.hpp"
#include "models/text/scan.hpp"
#include "platform/case_insensitive_path.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <iterator>

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

std::string percentDecoded(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        const char* end = digits.data() + digits.size();
        unsigned char code = 0;
        const bool coded =
            text[at] == '%' && digits.size() == 2 && std::from_chars(digits.data(), end, code, 16).ptr == end;
        plain += coded && code != 0 ? static_cast<char>(code) : text[at];
        if (coded && code != 0) at += 2;
    }
    return plain;
}

std::string fromLatin1(std::string_view text) {
    const Bytes codePoints = asBytes(text);
    std::string converted;
    utf8::utf32to8(codePoints.begin(), codePoints.end(), std::back_inserter(converted));
    return converted;
}

std::string withSlashes(std::string_view reference) {
    std::string text(trimmed(reference.substr(0, reference.find('\0')), " \t\r\n\"'"));
    std::replace(text.begin(), text.end(), '\\', '/');
    return lowerCase(text).starts_with("file://") ? text.substr(7) : text;
}

} // namespace

std::vector<fs::path> candidatePaths(std::string_view reference) {
    constexpr std::size_t maxPathLength = 1024;
    if (reference.size() > maxPathLength) return {};
    const std::string written = withSlashes(reference);
    std::vector<fs::path> candidates;
    const auto add = [&](const fs::path& candidate) {
        if (std::find(candidates.begin(), candidates.end(), candidate) == candidates.end())
            candidates.push_back(candidate);
    };
    for (const std::string& spelling : {written, percentDecoded(written), fromLatin1(written)}) {
        // The whole path, then ever less of it, down to the name.
        std::string_view rest = spelling;
        for (std::size_t start = 0; start < rest.size();
             start = rest.find_first_not_of("/:", rest.find_first_of("/:"))) {
            rest.remove_prefix(start);
            if (rest.front() != '/') add(rest);
        }
        const fs::path name = fs::path(rest).filename();
        if (name.empty()) continue;
        for (const char* usual : {"textures", "../textures", "images", "maps"}) add(usual / name);
    }
    return candidates;
}

std::optional<fs::path> findReferenced(const fs::path& folder, std::string_view reference) {
    std::error_code ignored;
    for (const fs::path& candidate : candidatePaths(reference)) {
        auto found = findIgnoringCase(folder / candidate);
        if (found && fs::is_regular_file(*found, ignored)) return found;
    }
    const std::string written = withSlashes(reference);
    for (const fs::path absolute : {written, percentDecoded(written)}) {
        if (absolute.is_absolute() && fs::is_regular_file(absolute, ignored)) return absolute;
    }
    return std::nullopt;
}

} // namespace deuce::detail
