#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace deuce::detail {

/// The relative paths that a model might mean by `reference`, likeliest first. Exporters write backslashes, quotes,
/// URIs, Latin-1 and folders that only their author has.
std::vector<std::filesystem::path> candidatePaths(std::string_view reference);

/// The ordinary file that a model in `folder` means by `reference`, in any letter case.
std::optional<std::filesystem::path> findReferenced(const std::filesystem::path& folder, std::string_view reference);

} // namespace deuce::detail
