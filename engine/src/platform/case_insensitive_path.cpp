#include "platform/case_insensitive_path.hpp"

#include "base/ascii.hpp"
#include "platform/read_file.hpp"

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> entryIgnoringCase(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const std::string wanted = lowerCase(name.string());
    std::optional<fs::path> first;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path spelling = entry->path().filename();
        // Of several matches the first by name wins, since a folder lists its entries in no fixed order.
        if (lowerCase(spelling.string()) == wanted && (!first || folder / spelling < *first)) first = folder / spelling;
    }
    return first;
}

} // namespace

std::optional<fs::path> findIgnoringCase(const fs::path& path) {
    fs::path found = path.root_path();
    for (const fs::path& name : path.relative_path()) {
        const auto entry = entryIgnoringCase(found, name);
        if (!entry) return std::nullopt;
        found = *entry;
    }
    if (!isFile(found)) return std::nullopt;
    return found;
}

} // namespace deuce::detail
