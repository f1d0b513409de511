#pragma once

#include "base/bytes.hpp"

#include <filesystem>
#include <vector>

namespace deuce::detail {

/// No picture or model file may be larger: the decoders count bytes in an int.
inline constexpr std::size_t maxFileBytes = (std::size_t{1} << 31U) - 1;

/// The file's content, or its first `maxBytes` bytes. Throws BadContent.
std::vector<std::uint8_t> readFile(const std::filesystem::path& path, std::size_t maxBytes = maxFileBytes + 1);

/// Whether something other than a folder is there.
bool isFile(const std::filesystem::path& path);

} // namespace deuce::detail
