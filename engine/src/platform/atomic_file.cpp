#include "platform/atomic_file.hpp"

#include "base/message.hpp"
#include "platform/files.hpp"

#include <cerrno>
#include <cstdio>
#include <random>

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

std::string lastSystemError() { return std::generic_category().message(errno); }

/// Saving through a symbolic link replaces its target, and keeps the link.
fs::path resolveLinks(fs::path path) {
    constexpr int maxLinks = 40;
    std::error_code ignored;
    for (int link = 0; link < maxLinks && fs::is_symlink(path, ignored); ++link) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

} // namespace

AtomicFile::AtomicFile(const fs::path& path) : givenPath(path) {
    if (path.empty()) fail("its path is empty");
    std::error_code error;
    destination = fs::absolute(path, error);
    if (error) fail(error.message());
    const fs::file_status existing = fs::status(destination, error);
    if (fs::is_directory(existing)) fail("it is a folder");
    if (fs::exists(existing) && !isWritable(destination)) fail(lastSystemError());
    if (fs::is_other(existing)) {
        temporary = destination;
        return;
    }
    destination = resolveLinks(destination);
    createTemporary();
    if (fs::exists(existing)) fs::permissions(temporary, existing.permissions(), error);
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    if (pending) fs::remove(temporary, ignored);
}

void AtomicFile::createTemporary() {
    const fs::path folder = destination.parent_path();
    std::random_device random;
    temporary = folder / message(".deuce-", random(), "-", random(), givenPath.extension().string());
    if (!openFile(temporary, OpenMode::CreateNew)) {
        fail(errno == ENOENT ? message("there is no folder ", inQuotes(folder.string())) : lastSystemError());
    }
    pending = true;
}

void AtomicFile::write(std::span<const std::uint8_t> bytes) const {
    File file = openFile(temporary, OpenMode::Overwrite);
    if (!file) fail(lastSystemError());
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
    if (std::fclose(file.release()) != 0 || !written) fail(lastSystemError());
}

void AtomicFile::commit() {
    if (!pending) return;
    if (const std::error_code error = replaceDurably(temporary, destination)) fail(error.message());
    pending = false;
}

void AtomicFile::fail(std::string_view cause) const {
    throw FileError(message("cannot write ", inQuotes(givenPath.string()), ": ", cause));
}

} // namespace deuce::detail
