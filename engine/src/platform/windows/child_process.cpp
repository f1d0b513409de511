#include "platform/child_process.hpp"

#include "platform/process.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <future>

namespace deuce::detail {
namespace {

/// Looks beside this program and then on the PATH. Windows' own search would try the working folder too.
std::filesystem::path findProgram(const std::string& name) {
    const wchar_t* path = _wgetenv(L"PATH");
    const std::wstring folders = programPath().parent_path().wstring() + L";" + (path != nullptr ? path : L"");
    std::wstring found(32768, L'\0');
    found.resize(SearchPathW(folders.c_str(), toUtf16(name).c_str(), L".exe", static_cast<DWORD>(found.size()),
                             found.data(), nullptr));
    if (found.empty()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return found;
}

std::string readErrors(HANDLE pipe) {
    std::string errors;
    std::array<char, 4096> chunk{};
    for (DWORD count = 0; ReadFile(pipe, chunk.data(), DWORD{chunk.size()}, &count, nullptr) != FALSE;) {
        appendErrors(errors, {chunk.data(), count});
    }
    std::erase(errors, '\r');
    return errors;
}

} // namespace

struct ChildProcess::State {
    ~State() {
        if (!process) return;
        TerminateProcess(process.get(), 1);
        // Closed first, so that a program which this one only launched ends too.
        input.writeEnd.reset();
        WaitForSingleObject(process.get(), INFINITE);
    }

    Win32Pipe input;
    Win32Pipe errorStream;
    Win32Handle process;
    std::future<std::string> errors;
};

ChildProcess::ChildProcess(std::vector<std::string> words) : state(std::make_unique<State>()) {
    const std::filesystem::path program = findProgram(words.front());
    words.front() = toUtf8(program.native());
    state->process = startProcess(program, words,
                                  {.input = state->input.readEnd.get(), .errors = state->errorStream.writeEnd.get()});
    state->input.readEnd.reset();
    state->errorStream.writeEnd.reset();
    state->errors = std::async(std::launch::async, readErrors, state->errorStream.readEnd.get());
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 20U));
        DWORD written = 0;
        if (WriteFile(state->input.writeEnd.get(), bytes.data(), size, &written, nullptr) == FALSE) return false;
        bytes = bytes.subspan(written);
    }
    return true;
}

ExitStatus ChildProcess::wait() {
    state->input.writeEnd.reset();
    const Win32Handle process = std::move(state->process);
    const DWORD code = waitForProcess(process.get());
    // An unhandled exception exits with its NTSTATUS, which starts with 0xC0.
    if (code >> 24U == 0xC0) return {1, "exception " + std::to_string(code), state->errors.get()};
    return {static_cast<int>(code), "", state->errors.get()};
}

} // namespace deuce::detail
