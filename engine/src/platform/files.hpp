#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace deuce::detail {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

enum class OpenMode : std::uint8_t { Read, Overwrite, CreateNew };

/// Opens a file in binary mode. On failure it returns null and sets errno.
File openFile(const std::filesystem::path& path, OpenMode mode);

/// Whether this process may write to an existing file. If not, errno says why.
bool isWritable(const std::filesystem::path& path);

/// Flushes `from` to the disk and renames it, so that after a power cut `to` is either the old file or the new one.
std::error_code replaceDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Changes whenever the file does, unless that is twice within one step of the file system's clock.
struct FileStamp {
    /// All zero for a missing file.
    explicit FileStamp(const std::filesystem::path& path);
    bool operator==(const FileStamp&) const = default;

    std::uint64_t id = 0;
    std::uint64_t size = 0;
    std::chrono::system_clock::time_point changed{};
};

} // namespace deuce::detail
