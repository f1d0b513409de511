#include "platform/posix/children.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace deuce::detail {
namespace {

std::mutex keepersMutex;
int keepers = 0;
struct sigaction formerChildAction {};

} // namespace

void Descriptor::close() {
    if (number >= 0) ::close(release());
}

Channel Channel::open() {
    std::array<int, 2> ends{};
#ifdef SOCK_CLOEXEC
    constexpr int type = SOCK_STREAM | SOCK_CLOEXEC;
#else
    constexpr int type = SOCK_STREAM;
#endif
    if (socketpair(AF_UNIX, type, 0, ends.data()) != 0) throw std::system_error(errno, std::generic_category());
    // Moved above the standard streams, whose numbers are free if the program started with them closed.
    const auto moved = [](const Descriptor& end) {
        Descriptor copy(fcntl(end.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
        if (copy.get() < 0) throw std::system_error(errno, std::generic_category());
        return copy;
    };
    const Descriptor first(ends[0]);
    const Descriptor second(ends[1]);
    return {moved(first), moved(second)};
}

KeepExitStatus::KeepExitStatus() {
    const std::lock_guard lock(keepersMutex);
    if (keepers++ > 0) return;
    struct sigaction action {};
    action.sa_handler = SIG_DFL;
    sigaction(SIGCHLD, &action, &formerChildAction);
}

KeepExitStatus::~KeepExitStatus() {
    const std::lock_guard lock(keepersMutex);
    if (--keepers > 0) return;
    sigaction(SIGCHLD, &formerChildAction, nullptr);
    // The program's own children may have ended meanwhile.
    if (formerChildAction.sa_handler == SIG_IGN || (formerChildAction.sa_flags & SA_NOCLDWAIT) != 0) {
        while (waitpid(-1, nullptr, WNOHANG) > 0) {
        }
    } else if (formerChildAction.sa_handler != SIG_DFL) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0) kill(getpid(), SIGCHLD);
    }
}

std::optional<int> waitForChild(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) return std::nullopt;
    }
    return status;
}

} // namespace deuce::detail
