#include "files/loose_path.hpp"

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
        const fs::path spelt = entry->path().filename();
        // The least of several, since a folder lists its entries in no fixed order.
        if (lowerCase(spelt.string()) == wanted && (!first || folder / spelt < *first)) first = folder / spelt;
    }
    return first;
}

} // namespace

bool isFile(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::exists(status) && !fs::is_directory(status);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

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
