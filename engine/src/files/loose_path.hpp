#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace deuce::detail {

/// Whether something other than a folder is there.
bool isFile(const std::filesystem::path& path);

/// With A to Z made small.
std::string lowerCase(std::string_view text);

/// A file whose path differs from `path` in letter case at most.
std::optional<std::filesystem::path> findIgnoringCase(const std::filesystem::path& path);

} // namespace deuce::detail
