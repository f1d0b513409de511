#include "platform/files.hpp"

#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

namespace deuce::detail {
namespace {

Win32Handle openExisting(const std::filesystem::path& path, DWORD access) {
    HANDLE file = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    return Win32Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

} // namespace

File openFile(const std::filesystem::path& path, OpenMode mode) {
    // The old C runtime that MinGW uses has no "x" mode in fopen.
    const int access =
        mode == OpenMode::Read ? _O_RDONLY : _O_WRONLY | _O_CREAT | (mode == OpenMode::Overwrite ? _O_TRUNC : _O_EXCL);
    const int descriptor = _wopen(path.c_str(), access | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) return nullptr;
    File file(_fdopen(descriptor, mode == OpenMode::Read ? "rb" : "wb"));
    if (!file) _close(descriptor);
    return file;
}

bool isWritable(const std::filesystem::path& path) {
    constexpr int writePermission = 2;
    return _waccess(path.c_str(), writePermission) == 0;
}

std::error_code replaceDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (const Win32Handle file = openExisting(from, GENERIC_WRITE); !file || FlushFileBuffers(file.get()) == FALSE) {
        return lastWin32Error();
    }
    const BOOL moved = MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    return moved == FALSE ? lastWin32Error() : std::error_code();
}

FileStamp::FileStamp(const std::filesystem::path& path) {
    BY_HANDLE_FILE_INFORMATION status{};
    const Win32Handle file = openExisting(path, FILE_READ_ATTRIBUTES);
    if (!file || GetFileInformationByHandle(file.get(), &status) == FALSE) return;
    const auto join = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    id = join(status.nFileIndexHigh, status.nFileIndexLow);
    size = join(status.nFileSizeHigh, status.nFileSizeLow);
    using FileTime = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from1601To1970(11'644'473'600);
    const FileTime written(join(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime));
    changed += std::chrono::duration_cast<std::chrono::system_clock::duration>(written - from1601To1970);
}

} // namespace deuce::detail
