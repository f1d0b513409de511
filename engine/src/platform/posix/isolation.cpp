#include "platform/isolation.hpp"

#include "platform/files.hpp"
#include "platform/posix/children.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace deuce::detail {
namespace {

bool isIsolated = false;
rlim_t memoryAtStart = 0; ///< Stays 0 where there is no /proc, and memory then has no limit.

void setSoftLimit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// The program's own crash handlers must not run here, and a crash must leave neither a report nor a core file.
[[noreturn]] void runInChild(IsolatedWork work, const std::string& argument, int descriptor) noexcept {
    sigset_t fatal;
    sigemptyset(&fatal);
    for (const int signal :
         {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGXCPU, SIGALRM, SIGPIPE, SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, SIG_DFL);
        sigaddset(&fatal, signal);
    }
    sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
    setSoftLimit(RLIMIT_CORE, 0);
    const int nowhere = open("/dev/null", O_WRONLY);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, output);
    std::ifstream("/proc/self/statm") >> memoryAtStart;
    memoryAtStart *= sysconf(_SC_PAGESIZE);
    isIsolated = true;
    if (const File output(fdopen(descriptor, "wb")); output) work(argument, output.get());
    _exit(0);
}

} // namespace

bool canIsolate() { return true; }

bool runIsolated(IsolatedWork work, const std::string& argument, const std::function<void(std::FILE*)>& receive) {
    const KeepExitStatus keepStatus;
    Channel channel = Channel::open();
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category());
    if (child == 0) {
        channel.parentEnd.close();
        runInChild(work, argument, channel.childEnd.release());
    }
    channel.childEnd.close();
    try {
        const File input(fdopen(channel.parentEnd.get(), "rb"));
        if (!input) throw std::system_error(errno, std::generic_category());
        channel.parentEnd.release();
        receive(input.get());
    } catch (...) {
        kill(child, SIGKILL);
        waitForChild(child);
        throw;
    }
    const int status = waitForChild(child).value_or(0);
    return !WIFSIGNALED(status) || (WTERMSIG(status) != SIGXCPU && WTERMSIG(status) != SIGALRM);
}

void limitIsolatedWork(unsigned seconds, std::uint64_t bytes) {
    if (!isIsolated) return;
    setSoftLimit(RLIMIT_CPU, seconds);
    alarm(40 * seconds); // For a wait that uses no processor time.
    if (memoryAtStart != 0) setSoftLimit(RLIMIT_AS, memoryAtStart + bytes);
}

} // namespace deuce::detail
