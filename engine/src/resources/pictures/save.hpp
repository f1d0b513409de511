#pragma once

#include <filesystem>

namespace deuce::detail {

/// Throws the FileError that Bitmap::save would for this name, and leaves no file behind.
void checkPictureCanBeSaved(const std::filesystem::path& path);

} // namespace deuce::detail
