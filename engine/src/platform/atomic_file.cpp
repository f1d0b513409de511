#include "platform/atomic_file.hpp"

#include "base/message.hpp"

#include <cerrno>
#include <cstdio>
#include <random>

#include <unistd.h>

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

std::string lastSystemError() { return std::generic_category().message(errno); }

/// So that saving through a link replaces the file and keeps the link.
fs::path behindLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int link = 0; link < mostLinks && fs::is_symlink(path, ignored); ++link) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

} // namespace

AtomicFile::AtomicFile(const fs::path& path) : named(path) {
    if (path.empty()) fail("its path is empty");
    std::error_code error;
    destination = fs::absolute(path, error);
    if (error) fail(error.message());
    const fs::file_status existing = fs::status(destination, error);
    if (fs::is_directory(existing)) fail("it is a folder");
    if (fs::exists(existing) && access(destination.c_str(), W_OK) != 0) fail(lastSystemError());
    if (fs::is_other(existing)) {
        temporary = destination;
        return;
    }
    destination = behindLinks(destination);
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
    temporary = folder / message(".deuce-", random(), "-", random(), named.extension().string());
    std::FILE* file = std::fopen(temporary.c_str(), "wbx");
    if (file == nullptr) {
        fail(errno == ENOENT ? message("there is no folder ", inQuotes(folder.string())) : lastSystemError());
    }
    std::fclose(file);
    pending = true;
}

void AtomicFile::write(std::span<const std::uint8_t> bytes) const {
    std::FILE* file = std::fopen(temporary.c_str(), "wb");
    if (file == nullptr) fail(lastSystemError());
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (std::fclose(file) != 0 || !written) fail(lastSystemError());
}

void AtomicFile::commit() {
    if (!pending) return;
    std::error_code error;
    fs::rename(temporary, destination, error);
    if (error) fail(error.message());
    pending = false;
}

void AtomicFile::fail(std::string_view cause) const {
    throw FileError(message("cannot write ", inQuotes(named.string()), ": ", cause));
}

} // namespace deuce::detail
