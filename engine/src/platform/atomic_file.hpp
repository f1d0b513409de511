#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace deuce::detail {

/// Writes a file whole or not at all. The bytes go to a temporary file beside it, which commit() renames.
/// Without a commit, the temporary file is removed and an existing file is left as it was.
class AtomicFile {
public:
    /// Makes the empty temporary file. Throws FileError if the folder is missing or cannot be written to.
    explicit AtomicFile(const std::filesystem::path& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Absolute, and with the final file's extension. A device or a pipe cannot be replaced, so it is written directly.
    [[nodiscard]] const std::filesystem::path& temporaryPath() const { return temporary; }
    /// Replaces the temporary file's content. Throws FileError, as when the disk is full.
    void write(std::span<const std::uint8_t> bytes) const;
    /// Flushes the temporary file to the disk, and renames it. Throws FileError.
    void commit();

private:
    [[noreturn]] void fail(std::string_view cause) const;
    void createTemporary();

    std::filesystem::path givenPath;
    std::filesystem::path destination;
    std::filesystem::path temporary;
    bool pending = false;
};

} // namespace deuce::detail
