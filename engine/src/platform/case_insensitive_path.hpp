#pragma once

#include <filesystem>
#include <optional>

namespace deuce::detail {

/// A file whose path differs from `path` in letter case at most.
std::optional<std::filesystem::path> findIgnoringCase(const std::filesystem::path& path);

} // namespace deuce::detail
