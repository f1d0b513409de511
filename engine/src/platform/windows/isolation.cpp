#include "platform/isolation.hpp"

#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/windows/win32.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <io.h>

namespace deuce::detail {
namespace {

constexpr UINT crashedExitCode = 3;
constexpr UINT outOfTimeExitCode = 4;

HANDLE ownJob = nullptr; ///< Only the helper program has one.
std::atomic<unsigned> allowedSeconds = 0;

std::filesystem::path helperProgram() { return programPath().parent_path() / "deuce_isolated.exe"; }

void exitAtOnce(UINT code) { TerminateProcess(GetCurrentProcess(), code); }

double processorSeconds() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto seconds = [](FILETIME time) { return (0x1p32 * time.dwHighDateTime + time.dwLowDateTime) * 1e-7; };
    return seconds(kernel) + seconds(user);
}

/// A job object checks its time limit only every few seconds, and Wine not at all.
[[noreturn]] void watchTime() {
    for (const ULONGLONG start = GetTickCount64();; Sleep(100)) {
        const double waited = static_cast<double>(GetTickCount64() - start) / 1000;
        const unsigned allowed = allowedSeconds;
        if (allowed > 0 && (processorSeconds() > allowed || waited > 40.0 * allowed)) exitAtOnce(outOfTimeExitCode);
    }
}

} // namespace

bool canIsolate() {
    std::error_code ignored;
    return std::filesystem::exists(helperProgram(), ignored);
}

bool runIsolated(IsolatedWork /*work*/, const std::string& argument, const std::function<void(std::FILE*)>& receive) {
    Win32Pipe pipe;
    const Win32Handle child =
        startProcess(helperProgram(), {"deuce_isolated", argument}, {.output = pipe.writeEnd.get()});
    pipe.writeEnd.reset();
    try {
        const File input(
            _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(pipe.readEnd.release()), _O_RDONLY), "rb"));
        if (!input) throw std::system_error(errno, std::generic_category());
        receive(input.get());
    } catch (...) {
        TerminateProcess(child.get(), crashedExitCode);
        throw;
    }
    return waitForProcess(child.get()) != outOfTimeExitCode;
}

void limitIsolatedWork(unsigned seconds, std::uint64_t bytes) {
    if (ownJob == nullptr) return;
    allowedSeconds = seconds;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = bytes;
    SetInformationJobObject(ownJob, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

int serveIsolatedWork(IsolatedWork work, int argc, const char* const* argv) {
    if (argc != 2) {
        std::fputs("This program reads model files for the one beside it. Start that one.\n", stderr);
        return 1;
    }
    // A crash must open no dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* /*exception*/) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
    std::signal(SIGABRT, [](int /*signal*/) { exitAtOnce(crashedExitCode); });
    ownJob = CreateJobObjectW(nullptr, nullptr);
    AssignProcessToJobObject(ownJob, GetCurrentProcess());
    std::thread(watchTime).detach();

    // What a library prints must not get into the result.
    const int descriptor = _dup(_fileno(stdout));
    _dup2(_fileno(stderr), _fileno(stdout));
    _setmode(descriptor, _O_BINARY);
    if (const File output(_fdopen(descriptor, "wb")); output) work(utf8Arguments(argc, argv)[1], output.get());
    return 0;
}

} // namespace deuce::detail
