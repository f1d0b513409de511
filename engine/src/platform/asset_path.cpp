#include "platform/asset_path.hpp"

#include "base/message.hpp"
#include "platform/case_insensitive_path.hpp"
#include "platform/process.hpp"
#include "platform/read_file.hpp"

#include <algorithm>
#include <mutex>

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

struct AddedFolders {
    std::mutex mutex;
    std::vector<fs::path> folders;
};

AddedFolders& addedFolders() {
    static AddedFolders added;
    return added;
}

void addOnce(std::vector<fs::path>& folders, const fs::path& folder) {
    if (!folder.empty() && std::find(folders.begin(), folders.end(), folder) == folders.end()) {
        folders.push_back(folder);
    }
}

[[noreturn]] void throwMissing(const fs::path& path, std::string_view noun, const std::vector<fs::path>& tried) {
    for (const fs::path& place : tried) {
        if (std::error_code ignored; fs::is_directory(place, ignored)) {
            throw FileError(message("cannot load the ", noun, " ", inQuotes(place.lexically_normal().string()),
                                    ": it is a folder, not a file"));
        }
    }
    std::string text = message("cannot find the ", noun, " ", inQuotes(path.string()), "; looked for");
    for (const fs::path& place : tried) {
        text += message("\n  ", place.string());
        std::error_code error;
        if (!fs::exists(fs::status(place, error)) && error && error != std::errc::no_such_file_or_directory)
            text += message(" (", error.message(), ")");
    }
    for (const fs::path& place : tried) {
        if (const auto similar = findIgnoringCase(place)) {
            text += message("\nletter case matters: did you mean ", inQuotes(similar->string()), "?");
            break;
        }
    }
    throw FileError(text);
}

} // namespace

std::vector<fs::path> assetFolders() {
    std::vector<fs::path> folders;
    std::error_code ignored;
    addOnce(folders, fs::current_path(ignored));
    if (const fs::path program = programPath(); !program.empty()) {
        addOnce(folders, program.parent_path() / "assets");
        addOnce(folders, program.parent_path().parent_path() / "share" / "deuce" / "assets");
    }
    addOnce(folders, DEUCE_ASSET_DIR);
    const std::lock_guard lock(addedFolders().mutex);
    for (const fs::path& folder : addedFolders().folders) addOnce(folders, folder);
    return folders;
}

void addAssetFolder(const fs::path& folder) {
    const std::lock_guard lock(addedFolders().mutex);
    addOnce(addedFolders().folders, folder);
}

fs::path findAsset(const fs::path& path, std::string_view noun) {
    if (path.empty()) throw FileError(message("cannot find the ", noun, ": its path is empty"));
    std::vector<fs::path> places;
    if (path.is_absolute()) {
        places.push_back(path);
    } else {
        for (const fs::path& folder : assetFolders()) places.push_back(folder / path);
    }
    const auto found = std::find_if(places.begin(), places.end(), isFile);
    if (found == places.end()) throwMissing(path, noun, places);
    return *found;
}

} // namespace deuce::detail
