#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace deuce::detail {

struct CloseWin32Handle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Win32Handle = std::unique_ptr<void, CloseWin32Handle>;

/// GetLastError() as a standard error code.
std::error_code lastWin32Error();

std::wstring toUtf16(std::string_view text);
std::string toUtf8(std::wstring_view text);

/// An anonymous pipe.
struct Win32Pipe {
    /// Throws std::system_error.
    Win32Pipe();

    Win32Handle readEnd;
    Win32Handle writeEnd;
};

/// The standard streams of a new process. A null one is the NUL device.
struct StandardHandles {
    HANDLE input = nullptr;
    HANDLE output = nullptr;
    HANDLE errors = nullptr;
};

/// Starts `program` away from this console, so that it gets no Ctrl-C. It inherits only `streams`. `words` are its
/// whole argv. Throws std::system_error.
Win32Handle startProcess(const std::filesystem::path& program, const std::vector<std::string>& words,
                         StandardHandles streams);

/// Returns the exit code. Throws std::system_error.
DWORD waitForProcess(HANDLE process);

} // namespace deuce::detail
