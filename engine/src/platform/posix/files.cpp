#include "platform/files.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace deuce::detail {
namespace {

std::error_code flushToDisk(const std::filesystem::path& path, int access) {
    const int descriptor = open(path.c_str(), access | O_CLOEXEC);
    if (descriptor < 0) return {errno, std::generic_category()};
    // EINVAL and ENOTSUP come from file systems that have nothing to flush to.
    const int error = fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
    close(descriptor);
    return {error, std::generic_category()};
}

} // namespace

File openFile(const std::filesystem::path& path, OpenMode mode) {
    return File(std::fopen(path.c_str(), mode == OpenMode::Read ? "rb" : mode == OpenMode::Overwrite ? "wb" : "wbx"));
}

bool isWritable(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

std::error_code replaceDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error = flushToDisk(from, O_WRONLY);
    if (!error) std::filesystem::rename(from, to, error);
    // The file is whole by now, so a folder that cannot be read is no failure.
    if (!error) flushToDisk(to.parent_path(), O_RDONLY);
    return error;
}

FileStamp::FileStamp(const std::filesystem::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return;
#ifdef __APPLE__
    const timespec time = status.st_ctimespec;
#else
    const timespec time = status.st_ctim;
#endif
    id = status.st_ino;
    size = status.st_size;
    changed += std::chrono::duration_cast<std::chrono::system_clock::duration>(std::chrono::seconds(time.tv_sec) +
                                                                               std::chrono::nanoseconds(time.tv_nsec));
}

} // namespace deuce::detail
