#include "platform/read_file.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace deuce::detail {

std::vector<std::uint8_t> readFile(const std::filesystem::path& path, std::size_t maxBytes) {
    std::error_code error;
    if (std::filesystem::is_character_file(path, error)) refuse("it is a device, not a file");
    const auto checkSize = [](std::uintmax_t size) {
        if (size > maxFileBytes) refuse("the file is larger than the limit of 2 GiB");
    };
    std::uintmax_t expected = std::filesystem::file_size(path, error);
    if (error) expected = 0; // A pipe has no size.
    checkSize(expected);

    const File file = openFile(path, OpenMode::Read);
    if (!file) refuse(std::generic_category().message(errno));
    std::vector<std::uint8_t> bytes;
    std::size_t filled = 0;
    while (filled == bytes.size() && filled < maxBytes) {
        bytes.resize(std::min<std::uintmax_t>(maxBytes, std::max<std::uintmax_t>(expected + 1, 2 * filled)));
        filled += std::fread(&bytes[filled], 1, bytes.size() - filled, file.get());
    }
    if (std::ferror(file.get()) != 0) refuse(std::generic_category().message(errno));
    checkSize(filled);
    bytes.resize(filled);
    return bytes;
}

bool isFile(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    return std::filesystem::exists(status) && !std::filesystem::is_directory(status);
}

} // namespace deuce::detail
