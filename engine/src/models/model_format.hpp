#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace deuce::detail {

/// How much of a file's start tells its format.
inline constexpr std::size_t formatSignatureBytes = 1024;

/// The usual extension for a model, in lower case, such as ".glb". It comes from the file's start where that has a
/// signature, and otherwise from its name.
std::string extensionFor(const std::filesystem::path& path, std::string_view file);

} // namespace deuce::detail
