#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace deuce::detail {

/// The folders in which a relative path is looked for, in order: the working directory, `assets/` beside the program,
/// and the installed assets.
std::vector<std::filesystem::path> assetFolders();

/// Puts `folder` last among assetFolders().
void addAssetFolder(const std::filesystem::path& folder);

/// Where the file is. Throws FileError, which lists each place tried and any name that differs only in letter case.
/// `noun` says what the file should be, such as "picture".
std::filesystem::path findAsset(const std::filesystem::path& path, std::string_view noun);

} // namespace deuce::detail
